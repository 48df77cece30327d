"""Joins the lines of text that was hard-wrapped, as in a PDF or an e-mail, since a line break ends a sentence.

Titles, list items and speakers' turns stay lines of their own.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from classla_coref.preparation.offsets import Edit, EditedText

NARROWEST, WIDEST = 20, 200
_REPLY_MARKS = re.compile(r"^ *>(?:>| >)*(?= |$)", re.MULTILINE)
_SENTENCE_END = re.compile(r"""[.!?…]["'“”«»‘’‹›)\]]*$""")
_INNER_SENTENCE_END = re.compile(r"\w{4}[.!?] \w")
_ITEM = re.compile(r"(?:[•·▪◦*] |\(?\w{1,2}\) |\d{1,2}(?:\.\d+)*\. (?=(\w)))")
_DASH = re.compile(r"[-–—―]+ ?(.?)")
_LABEL = re.compile(r"((?:[\w.-]+ ){0,2}[\w.-]+): ")
_WORD = re.compile(r"\w+")
_BROKEN_WORD = re.compile(r"(\w+)-$")


@dataclass(slots=True)
class Line:
    text: str  # without blanks around it
    start: int
    width: int  # with its indentation

    @property
    def ends_sentence(self) -> bool:
        return bool(_SENTENCE_END.search(self.text[-8:]))

    @property
    def label(self) -> str | None:
        match = _LABEL.match(self.text[:60])
        return match[1] if match and match[1][0].isupper() else None


def unwrap(text: EditedText, needs_more: Callable[[str], bool], is_word: Callable[[str], bool]) -> None:
    """`needs_more` tells the words that cannot end a line that stands alone; `is_word` mends hyphenation."""
    if "\n" in text.text:
        text.substitute(_REPLY_MARKS, lambda match: " " * len(match[0]))
        text.edit(_joins(_lines(text.text), needs_more, is_word))


def _lines(text: str) -> list[Line]:
    lines, start = [], 0
    for line in text.split("\n"):
        lines.append(Line(line.strip(), start + len(line) - len(line.lstrip()), len(line.rstrip())))
        start += len(line) + 1
    return lines


def _joins(lines: list[Line], needs_more: Callable[[str], bool], is_word: Callable[[str], bool]) -> Iterator[Edit]:
    breaks = [(line, following) for line, following in pairwise(lines) if line.text and following.text]
    unfinished = [_is_unfinished(line, following, needs_more) for line, following in breaks]
    full = _full_width([pair for pair, is_unfinished in zip(breaks, unfinished, strict=True) if is_unfinished])
    labels = Counter(line.label for line in lines)
    # Where no line stops short but before a blank one, a dash or a number begins a line only by chance.
    has_blank_line = any(not line.text and following.text for line, following in pairwise(lines[1:]))
    all_full = full is not None and all(_reach(*pair) >= full for pair in breaks)
    only_wraps = all_full and (has_blank_line or len(breaks) >= 10)
    hyphenates = any(is_word("".join(parts)) for pair in breaks if (parts := _broken_word(*pair)))
    opening = joined = None
    for (line, following), is_unfinished in zip(breaks, unfinished, strict=True):
        if opening is None or line is not joined:
            opening = line
        if not only_wraps and _stands_alone(opening, line, following, labels):
            continue
        is_full = full is not None and _reach(line, following) >= full
        goes_on = is_unfinished and following.text[0].islower() and line.text[-1] != ":" and " " in opening.text
        if is_full or (goes_on and (opening is not line or line.text != line.text.lower())):
            joined = following
            yield _join(line, following, is_word, hyphenates)


def _is_unfinished(line: Line, following: Line, needs_more: Callable[[str], bool]) -> bool:
    """Whether the words alone show that the sentence goes on."""
    if line.ends_sentence or _ITEM.match(following.text):
        return False
    return (
        following.text[0].islower()
        or line.text[-1] == ","
        or needs_more(line.text.rpartition(" ")[2].lower())
        or bool(_INNER_SENTENCE_END.search(line.text))
    )


def _reach(line: Line, following: Line) -> int:
    """How wide the line would be with the next word on it."""
    return line.width + 1 + len(following.text[:WIDEST].partition(" ")[0])


def _full_width(unfinished: list[tuple[Line, Line]]) -> float | None:
    """The reach from which a line counts as full; None if the lines that break a sentence have no common width."""
    if not unfinished:
        return None
    widths = sorted(line.width for line, _ in unfinished)
    usual = widths[len(widths) * 3 // 4]
    widest = max(width for width in widths if width <= usual * 1.3)
    reaches = sorted(reach for pair in unfinished if (reach := _reach(*pair)) >= widest * 0.8)
    if not NARROWEST <= widest <= WIDEST or len(reaches) < len(unfinished) * 0.75:
        return None
    # Lines are full at the widest or, where letters differ in width as in a PDF, somewhat before it.
    return min(widest + 1, reaches[len(reaches) // 50])


def _stands_alone(opening: Line, line: Line, following: Line, labels: Counter[str | None]) -> bool:
    is_closed = line.ends_sentence or line.text[-1] in ":;"
    if item := _ITEM.match(following.text):
        # 15. siječnja is a date, unless a list is under way.
        return not (item[1] and item[1].islower()) or line.text[-1] == ":" or bool(_ITEM.match(opening.text))
    if dash := _DASH.match(following.text):
        first = _DASH.match(opening.text)
        # Dialogue goes on in lower case: — Dođi! — reče ona.
        return line.text[-1] in ":;" or bool(first and first[1].islower()) or (is_closed and not dash[1].islower())
    if label := following.label:
        return labels[label] > 1 or (label.isupper() and not line.text.isupper()) or (is_closed and label.istitle())
    return line.text.isupper() != following.text.isupper() and min(len(line.text), len(following.text)) > 15


def _broken_word(line: Line, following: Line) -> tuple[str, str] | None:
    left, right = _BROKEN_WORD.search(line.text[-40:]), _WORD.match(following.text[:40])
    return (left[1], right[0]) if left and right else None


def _join(line: Line, following: Line, is_word: Callable[[str], bool], text_hyphenates: bool) -> Edit:
    end = line.start + len(line.text)
    if not (parts := _broken_word(line, following)):
        return end, following.start, " "
    # pri-jatelj loses its hyphen; HDZ-a, Grabar-Kitarović and srpsko-hrvatski keep theirs.
    left, right = parts
    is_one_case = (left[-1].islower() and right.islower()) or (line.text + right).isupper()
    is_compound = is_word(left) and (not text_hyphenates or (min(map(len, parts)) > 2 and is_word(right)))
    is_hyphenated = is_one_case and (is_word(left + right) or not (is_compound or left.isupper()))
    return end - is_hyphenated, following.start, ""
