"""`classla-coref serve`."""

import logging
import socket
from collections.abc import Iterator
from typing import Annotated, Any

from typer import Option

from classla_coref.cli.options import ClasslaDir, Encoder, Lang, Wordnet
from classla_coref.console import report
from classla_coref.errors import CorefError, require
from classla_coref.service.settings import MAX_BODY, MAX_QUEUE, Settings
lazy from classla_coref.annotator import Annotator
lazy from classla_coref.service.app import create_app
lazy from classla_coref.service.fetching import host_and_port

LIBRARIES = ("fastapi", "httpx", "python_multipart", "uvicorn")


def serve(
    host: Annotated[str, Option(help="The address to listen on; 0.0.0.0 opens the service to others.")] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, help="0 takes a free one.")] = 8000,
    lang: Lang = "hr",
    model: Annotated[
        list[str] | None, Option(metavar="MODEL", help="A model to load; repeat it for more. The first is the default.")
    ] = None,
    classla_dir: ClasslaDir = None,
    encoder: Encoder = None,
    wordnet: Wordnet = None,
    max_body: Annotated[int, Option(min=1, metavar="BYTES", help="A larger request gets 413.")] = MAX_BODY,
    max_queue: Annotated[int, Option(min=1, metavar="N", help="With so many requests open, more get 503.")] = MAX_QUEUE,
    allow_host: Annotated[
        list[str] | None,
        Option(metavar="HOST[:PORT]", help="A host from which Switchboard files may be fetched; repeat it for more."),
    ] = None,
    public_url: Annotated[str | None, Option(metavar="URL", help="The address for /switchboard.json.")] = None,
    contact: Annotated[str | None, Option(metavar="EMAIL", help="The contact for /switchboard.json.")] = None,
) -> None:
    """Serve a web page and LINDAT, WebLicht and JSON endpoints."""
    *_, uvicorn = (require(library, "serve") for library in LIBRARIES)
    allowed = tuple(map(host_and_port, allow_host or ()))
    settings = Settings(max_body, max_queue, allowed_hosts=allowed, public_url=public_url, contact=contact)
    with _listen(host, port) as listener:
        annotators = [
            Annotator(lang, classla_dir=classla_dir, model=name, **options)
            for name, options in _model_options(model or [], encoder, wordnet)
        ]
        for annotator in annotators:
            try:
                _ = annotator.parser  # loaded now, so that no request waits for it
            except CorefError as error:
                if classla_dir:
                    raise
                report(f"only input with trees can be resolved: {error}")
        app = create_app(annotators, settings)
        logging.getLogger("classla_coref.service").setLevel(logging.INFO)
        names = ", ".join(annotator.resolver.name for annotator in annotators)
        report(f"serving {names} on http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/")
        # uvicorn's access log would hold the text of a GET request.
        uvicorn.Server(uvicorn.Config(app, access_log=False, log_level="warning", ws="none")).run([listener])


def _model_options(
    names: list[str], encoder: str | None, wordnet: str | None
) -> Iterator[tuple[str | None, dict[str, Any]]]:
    """Of several models, only those that can use an encoder or a wordnet get it."""
    for name in names or (None,):
        is_alone = len(names) < 2
        takes_encoder = is_alone or name not in ("svm", "rules", "baseline")
        takes_wordnet = is_alone or name == "rules"
        yield name, {"encoder": encoder if takes_encoder else None, "wordnet": wordnet if takes_wordnet else None}


def _listen(host: str, port: int) -> socket.socket:
    """Before the models load, so that a port in use is told at once."""
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise CorefError(f"cannot listen on {host}:{port} ({error.strerror}); try another --host or --port") from None
