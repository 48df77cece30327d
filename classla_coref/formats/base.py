"""What describes a format, and what its reader gets."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from classla_coref.document import Document
from classla_coref.errors import CorefError, FormatError, LimitError

MAX_CHARACTERS = 200_000_000  # of one document in its file, markup included: some two million words of CoNLL-U
MAX_NESTING = 100  # mentions over the average word


@dataclass(slots=True)
class Chunk:
    """The part of a file that holds one document. Cutting is cheap; parsing can be left to another process."""

    text: str
    line: int = 1  # where it starts in the file
    id: str = ""  # where the splitter can tell it without parsing
    header: str = ""  # what earlier lines of the file declared
    path: str = ""


def check_size(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        raise LimitError(f"one document takes over {MAX_CHARACTERS:,} characters of the file; split it into documents")


def check_nesting(covered: int, words: int, line: int | None = None) -> None:
    """A few bytes can name a long span, so without a bound a small file could fill the memory."""
    if covered > MAX_NESTING * words:
        raise FormatError(f"the mentions overlap more than {MAX_NESTING} deep", line)


def whole(lines: Iterable[str]) -> Iterator[Chunk]:
    """The splitter of a format that holds one document a file."""
    kept, size = [], 0
    for line in lines:
        size += len(line)
        check_size(size)
        kept.append(line)
    yield Chunk("".join(kept))


@dataclass(frozen=True)
class Format:
    name: str
    extension: str
    media_type: str
    split: Callable[[Iterable[str]], Iterator[Chunk]] = whole
    parse: Callable[[Chunk], Document] | None = None
    write: Callable[[Document, int], str] | None = None
    write_files: Callable[[Document, str], dict[str, str]] | None = None  # where a document is several files
    dropped: Callable[[Document], set[str]] = lambda document: set()  # what writing the document would lose
    one_document: bool = False  # a file holds one document
    write_header: Callable[[], str] = str
    also: tuple[str, ...] = ()  # its other extensions
    other_extensions: tuple[str, ...] = ()  # known in a file that the user names, but not looked for in folders

    @property
    def header(self) -> str:
        """What stands once, before the documents."""
        return self.write_header()

    @property
    def readable(self) -> bool:
        return self.parse is not None

    @property
    def writable(self) -> bool:
        return self.write is not None or self.write_files is not None

    def render(self, document: Document, number: int = 1) -> str:
        """One document by itself. Its number in the file, from 1, keeps the ids that we make unique."""
        if self.write is None:
            raise CorefError(f"{self.name} is written as several files; name a folder with -o")
        return self.write(document, number)

    def files(self, document: Document, stem: str) -> dict[str, str]:
        """The document's own files, by their paths within a folder."""
        if self.write_files is not None:
            return self.write_files(document, stem)
        return {stem + self.extension: self.header + self.render(document)}
