"""The formats by name and by extension."""

from pathlib import PurePath
from typing import Literal

from classla_coref.errors import CorefError
from classla_coref.formats import chains, conll2012, conllu, json, mmax2, semeval, tcf, text, views, webanno
from classla_coref.formats.base import Format

COMPRESSED = (".gz", ".xz")
FORMATS = {
    format.name: format
    for format in (
        *(module.FORMAT for module in (text, conllu, json, conll2012, semeval, tcf, webanno, mmax2, chains)),
        views.HTML,
        views.RESOLVED,
        views.TRIPLES,
    )
}


def names(use: Literal["read", "write"]) -> list[str]:
    return [name for name, format in FORMATS.items() if (format.readable if use == "read" else format.writable)]


def get(name: str, use: Literal["read", "write"]) -> Format:
    if name not in names(use):
        raise CorefError(f"cannot {use} the format {name!r}; choose from {', '.join(names(use))}")
    return FORMATS[name]


def split_name(path: str | PurePath) -> tuple[str, str]:
    """A file's stem and its extension in lower case, both without .gz or .xz."""
    path = PurePath(path)
    if path.suffix.lower() in COMPRESSED:
        path = PurePath(path.stem)
    return path.stem, path.suffix.lower()


def format_of(path: str | PurePath) -> str:
    """The format to read a file in, by its extension."""
    extension = split_name(path)[1]
    for format in FORMATS.values():
        if format.readable and extension in (format.extension, *format.also, *format.other_extensions):
            return format.name
    raise CorefError(f"the extension {extension} names no format; give --from, one of {', '.join(names('read'))}")
