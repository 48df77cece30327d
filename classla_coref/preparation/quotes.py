"""Every style of quotation marks becomes the typewriter's."""

import re
from collections.abc import Iterator

from classla_coref.document import QUOTATION_MARKS
from classla_coref.preparation.offsets import Edit, EditedText

_SINGLE = re.compile("[‚‘’‛‹›`´ʼ]")
_DOUBLE = re.compile(f"[{''.join(sorted(QUOTATION_MARKS))}″＂]|''|<<|>>|(?<![^\\s(]),,(?=\\w)")
_MARK = re.compile(r"""["'\n]""")
_ADJACENT = re.compile('(?<=")(?=")')


def straighten(text: EditedText) -> None:
    text.substitute(_SINGLE, "'")
    text.substitute(_DOUBLE, '"')
    text.edit(_outer_single_marks(text.text))
    text.substitute(_ADJACENT, " ")  # or the tokeniser makes one token of them


def _outer_single_marks(text: str) -> Iterator[Edit]:
    """Single marks that pair up within a line, outside double ones. The rest are apostrophes or inner quotations."""
    opened: int | None = None
    in_double = False
    for mark in _MARK.finditer(text):
        place = mark.start()
        before, after = text[place - 1] if place else " ", text[place + 1 : place + 2] or " "
        if mark[0] == "\n":
            opened, in_double = None, False
        elif mark[0] == '"':
            in_double = not in_double
        elif in_double:
            continue
        elif (before.isspace() or before in "(:") and not after.isspace() and opened is None:
            opened = place
        elif opened is not None and not before.isspace() and not after.isalnum():
            yield opened, opened + 1, '"'
            yield place, place + 1, '"'
            opened = None
