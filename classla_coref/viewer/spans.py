"""Text with elements around stretches of it, which may nest and cross."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from html import escape

# Crossing spans are closed and reopened, so a bound on the depth is what keeps the page linear in size.
MAX_DEPTH = 12
UNSHOWABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff]")


@dataclass(frozen=True, slots=True)
class Span:
    start: int
    end: int  # equal to start for a marker between two characters
    attributes: str
    continues: bool = False  # a later part of a discontinuous mention


def as_text(text: str) -> str:
    """Safe inside an element or a quoted attribute. A control character becomes a space."""
    return escape(UNSHOWABLE.sub(" ", text))


def marked(text: str, spans: Iterable[Span], start: int = 0, end: int | None = None) -> str:
    """`text[start:end]` with a `<mark>` for each span; one that lies too deep shrinks to a marker."""
    parts: list[str] = []
    stack: list[Span] = []
    position = start

    def write_until(limit: int) -> None:
        nonlocal position
        while stack and (first_end := min(span.end for span in stack)) <= limit:
            parts.append(as_text(text[position:first_end]))
            position = first_end
            outermost = next(depth for depth, span in enumerate(stack) if span.end == first_end)
            parts.append("</mark>" * (len(stack) - outermost))
            stack[outermost:] = [span for span in stack[outermost:] if span.end > first_end]
            parts.extend(f"<mark {span.attributes} data-rest>" for span in stack[outermost:])
        parts.append(as_text(text[position:limit]))
        position = limit

    for span in sorted(spans, key=lambda span: (span.start, span.start < span.end, -span.end)):
        write_until(span.start)
        parts.append(f"<mark {span.attributes}{' data-rest' * span.continues}>")
        if span.start < span.end and len(stack) < MAX_DEPTH:
            stack.append(span)
        else:
            parts.append("</mark>")
    write_until(len(text) if end is None else end)
    return "".join(parts)
