"""Parameters as LINDAT's services take them: from the query and a form body alike, with blank values kept.

Starlette's own parser would spill a large upload to disk and replace the bytes that are not UTF-8.
"""

import logging
from typing import Any
from urllib.parse import parse_qsl

from python_multipart import FormParser
from python_multipart.exceptions import FormParserError
from python_multipart.multipart import parse_options_header

from classla_coref.errors import CorefError

MAX_PARAMETERS = 100

logging.getLogger("python_multipart").setLevel(logging.CRITICAL)  # its warnings quote the body


def parameters(query: bytes, content_type: str, body: bytes) -> dict[str, bytes]:
    media_type, options = parse_options_header(content_type)
    if not body:
        return _urlencoded(query)
    if media_type.lower() == b"application/x-www-form-urlencoded":
        return _urlencoded(query) | _urlencoded(body)
    if media_type.lower() == b"multipart/form-data":
        return _urlencoded(query) | _multipart(body, options.get(b"boundary"))
    raise CorefError(
        "the body must be application/x-www-form-urlencoded or multipart/form-data; JSON goes to /api/resolve"
    )


def _urlencoded(data: bytes) -> dict[str, bytes]:
    try:  # Latin-1 carries any bytes through
        pairs = parse_qsl(data.decode("latin-1"), True, encoding="latin-1", max_num_fields=MAX_PARAMETERS)
    except ValueError:
        raise CorefError(f"there are over {MAX_PARAMETERS} parameters; is the data URL-encoded?") from None
    return {name: value.encode("latin-1") for name, value in pairs}


def _multipart(body: bytes, boundary: bytes | None) -> dict[str, bytes]:
    parts: list[tuple[bytes, bytes]] = []
    ended = []

    def add(name: bytes | None, value: bytes | None) -> None:
        parts.append((name or b"", value or b""))
        if len(parts) > MAX_PARAMETERS:
            raise CorefError(f"there are over {MAX_PARAMETERS} parameters")

    def add_file(file: Any) -> None:
        add(file.field_name, file.file_object.getvalue())

    try:
        parser = FormParser(
            "multipart/form-data",
            on_field=lambda field: add(field.field_name, field.value),
            on_file=add_file,
            on_end=lambda: ended.append(True),
            boundary=boundary,
            config={"MAX_MEMORY_FILE_SIZE": len(body)},
        )
        parser.write(body)
        parser.finalize()
    except FormParserError as error:
        raise CorefError(f"the multipart body is broken: {error}") from None
    if not ended:
        raise CorefError("the multipart body is cut short: its closing boundary is missing")
    if [name for name, _ in parts].count(b"data") > 1:
        raise CorefError("there are several parts named 'data'; send one file a request")
    return {name.decode("latin-1"): value for name, value in parts}
