"""Chains for people to read: the text with its mentions in brackets, then each entity with its mentions."""

import os
import sys

from classla_coref.document import Document, Entity, Mention, Node
from classla_coref.formats.base import Format

_COLOURS = (31, 32, 34, 35, 36, 33)


def wants_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR")


def printable(text: str) -> str:
    """On one line, and without the control characters by which a text could command a terminal."""
    return " ".join((text if text.isprintable() else "".join(map(_visible, text))).split())


def _visible(char: str) -> str:
    return char if char.isprintable() else " " if char.isspace() else ""


def render(document: Document, number: int = 1, colour: bool = False) -> str:
    def paint(text: str, index: int) -> str:
        return f"\x1b[{_COLOURS[(index - 1) % len(_COLOURS)]}m{text}\x1b[0m" if colour else text

    before: dict[Node, list[tuple[int, str]]] = {}
    after: dict[Node, list[tuple[int, str]]] = {}
    for index, entity in enumerate(document.entities, 1):
        for mention in entity.mentions:
            words = document.surface_words(mention)
            if mention.is_zero:
                before.setdefault(words[0], []).append(
                    (-2 if len(words) == 1 else 0, paint(f"[∅]{index}", index) + " ")
                )
            else:
                before.setdefault(words[0], []).append((-2 * len(words) + 1, paint("[", index)))
                after.setdefault(words[-1], []).append((len(words), paint(f"]{index}", index)))

    lines = ["" if number > 1 else None, f"# {printable(document.id)}" if document.id else None]
    for sentence in document.sentences:
        parts = []
        for word, following in zip(sentence.words, [*sentence.words[1:], None], strict=True):
            parts += [mark for _, mark in sorted(before.get(word, ()))]
            parts.append(printable(word.form))
            parts += [mark for _, mark in sorted(after.get(word, ()))]
            parts.append(" " if following and following.start_char != word.end_char else "")
        lines.append("".join(parts))
    lines.append("" if document.sentences else None)
    for index, entity in enumerate(document.entities, 1):
        mentions = " | ".join(mention_label(document, mention) for mention in entity.mentions)
        lines.append(f"{paint(f'{index}. {_title(document, entity)}', index)}: {mentions}")
    if not document.entities:
        lines.append("(no chains)")
    return "".join(f"{line}\n" for line in lines if line is not None)


def mention_label(document: Document, mention: Mention) -> str:
    text = printable(document.mention_text(mention))
    return f"∅ {text}" if mention.is_zero else text


def _title(document: Document, entity: Entity) -> str:
    name = printable(entity.name) if entity.name else mention_label(document, entity.mentions[0])
    return f"{name} ({printable(entity.type)})" if entity.type else name


FORMAT = Format("chains", ".chains.txt", "text/plain", write=render)
