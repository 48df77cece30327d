"""XML with line numbers. No DTD is fetched, and a file that declares entities is refused."""

import re
from typing import Any
from xml.etree.ElementTree import Element, ParseError, TreeBuilder
from xml.parsers.expat import ErrorString
from xml.sax.saxutils import escape

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from classla_coref.errors import FormatError

DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>'

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class Tag(Element):
    """An element named without its namespace, which knows where it stands."""

    line: int
    start: int  # the byte at which its start tag begins
    end: int  # the byte at which its end tag begins; for <empty/>, the byte after it

    def all(self, path: str) -> list[Tag]:
        return self.findall(path)  # type: ignore[return-value]

    def first(self, path: str) -> Tag | None:
        return next(iter(self.all(path)), None)

    def need(self, attribute: str) -> str:
        if not (value := self.get(attribute, "").strip()):
            raise FormatError(f"<{self.tag}> lacks the attribute {attribute}", self.line)
        return value


class _Builder:
    def __init__(self) -> None:
        self._tree = TreeBuilder(element_factory=Tag)
        self.data, self.close = self._tree.data, self._tree.close
        self.expat: Any = None

    def start(self, name: str, attributes: dict[str, str]) -> None:
        tag: Any = self._tree.start(name.rpartition("}")[2], attributes)
        tag.line, tag.start = self.expat.CurrentLineNumber, self.expat.CurrentByteIndex

    def end(self, name: str) -> None:
        tag: Any = self._tree.end(name.rpartition("}")[2])
        tag.end = self.expat.CurrentByteIndex


def parse(data: bytes, encoding: str | None = None) -> Tag:
    """`encoding` overrides the one that the file declares."""
    builder = _Builder()
    parser = DefusedXMLParser(target=builder, encoding=encoding)
    builder.expat = parser.parser
    try:
        parser.feed(data)
        return parser.close()
    except ParseError as error:
        raise FormatError(f"not well-formed XML: {ErrorString(error.code)}", error.position[0]) from None
    except DefusedXmlException:
        line = builder.expat.CurrentLineNumber
        raise FormatError("XML entities are not read; write their text out and remove the declaration", line) from None
    except (LookupError, ValueError) as error:
        raise FormatError(f"the declared encoding cannot be read: {error}", 1) from None


def text(value: str) -> str:
    """A character that XML cannot carry gives way to one that it can, so that offsets hold."""
    value = _NOT_IN_XML.sub(lambda match: " " if match[0].isspace() else "\ufffd", value)
    return escape(value).replace("\r", "&#13;")


def element(name: str, attributes: dict[str, str | None], content: str | None = None) -> str:
    """Attributes without a value are left out. The content is markup."""
    pairs = "".join(f' {key}="{_attribute(value)}"' for key, value in attributes.items() if value)
    return f"<{name}{pairs}/>" if content is None else f"<{name}{pairs}>{content}</{name}>"


def _attribute(value: str) -> str:
    return text(value).replace('"', "&quot;").replace("\n", "&#10;").replace("\t", "&#9;")


def lines(elements: list[str], indent: int = 0) -> str:
    """The content of an element that is itself indented so many steps, a child a line."""
    return "".join(f"\n{'  ' * (indent + 1)}{element}" for element in elements) + f"\n{'  ' * indent}"
