"""Bytes to text."""

import codecs
import io
import re
from typing import BinaryIO, cast

from charset_normalizer import from_bytes

from classla_coref.errors import CorefError, FormatError

ENCODINGS = ["utf_8", "utf_16", "cp1250", "iso8859_2", "cp1251"]
SAMPLE_BYTES = 1 << 20  # a stream's encoding is told from its start
_WHOLE_CHARACTERS = re.compile(rb"(?:..)*[\x00-\x7f]{2}", re.DOTALL)


def decode(data: bytes, encoding: str | None = None) -> str:
    """The text, without a byte order mark and with its line ends as they are."""
    encoding = _checked(encoding) if encoding else _detect(data)
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except UnicodeError as error:
        raise undecodable(encoding) from error


def text_stream(stream: BinaryIO, encoding: str | None = None) -> io.TextIOWrapper:
    """Decode as we read. Bad bytes become lone surrogates, so that they spoil only the document they stand in."""
    buffered = io.BufferedReader(cast(io.RawIOBase, stream), SAMPLE_BYTES)
    sample = buffered.peek(SAMPLE_BYTES)
    if len(sample) == SAMPLE_BYTES and (cut := _WHOLE_CHARACTERS.match(sample, SAMPLE_BYTES - 1024)):
        sample = sample[: cut.end()]
    return io.TextIOWrapper(buffered, _checked(encoding) if encoding else _detect(sample), "surrogateescape", "")


def undecodable(encoding: str, line: int | None = None) -> FormatError:
    return FormatError(
        f"these bytes are not valid {codecs.lookup(encoding).name}; name the encoding with --encoding", line
    )


def _detect(data: bytes) -> str:
    # Tables, markup and soft hyphens look like noise to the library, so no reading is ruled out as noisy.
    matches = from_bytes(data, cp_isolation=ENCODINGS, threshold=1e9, preemptive_behaviour=False)
    possible = [encoding for match in matches for encoding in match.could_be_from_charset]
    if not possible:
        raise FormatError("this is not text in a known encoding; name the encoding with --encoding")
    return "utf_8" if "utf_8" in possible else possible[0]


def _checked(encoding: str) -> str:
    try:
        "".encode(encoding)
        return codecs.lookup(encoding).name
    except (LookupError, ValueError) as error:
        raise CorefError(f"unknown encoding {encoding!r}; try utf-8, utf-16, cp1250, iso-8859-2 or cp1251") from error
