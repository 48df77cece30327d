"""Plain text: one document a file, exactly as given, to be tokenised later."""

from classla_coref.document import Document
from classla_coref.errors import FormatError
from classla_coref.formats.base import Chunk, Format

_OTHER_FILES = {"%PDF-": "a PDF", "PK\x03\x04": "a ZIP archive, such as a .docx", "{\\rtf": "an RTF document"}


def parse(chunk: Chunk) -> Document:
    for start, what in _OTHER_FILES.items():
        if chunk.text.startswith(start):
            raise FormatError(f"this is {what}; save its text as a .txt file")
    return Document(text=chunk.text)


FORMAT = Format("text", ".txt", "text/plain", parse=parse, one_document=True, other_extensions=("", ".text", ".md"))
