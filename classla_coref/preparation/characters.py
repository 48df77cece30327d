"""One spelling for what looks the same: line ends, spaces, accents and ligatures; and nothing invisible."""

import re
import unicodedata

from classla_coref.preparation.offsets import EditedText

_LINE_END = re.compile(r"\r+\n|[\r\v\x85\u2028\u2029]")
_SOFT_LINE_END = re.compile(r"(?<=\w)\xad *\n *(?=\w)")
_INVISIBLE = re.compile(
    r"[\0-\x08\x0e-\x1f\x7f-\x9f\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufeff\ufffe\uffff]+"
)
_SPACE = re.compile(r"[^\S \n]")
_ACCENTED = re.compile(r".[\u0300-\u036f]+")
_LIGATURE = re.compile(r"[\u01c4-\u01cc\ufb00-\ufb06]")
# Icelandic Ð is often typed for Đ.
_LOOKALIKES = {"\u2010": "-", "\u2011": "-", "\xd0": "Đ"}
_LOOKALIKE = re.compile(f"[{''.join(_LOOKALIKES)}]")


def normalize(text: EditedText) -> None:
    text.substitute(_LINE_END, "\n")
    text.substitute(_SOFT_LINE_END, "")
    text.substitute(_INVISIBLE, "")
    text.substitute(_SPACE, " ")
    # An accent that has no letter of its own would cut the word in two.
    text.substitute(_ACCENTED, lambda match: unicodedata.normalize("NFC", match[0][:8])[0])
    text.substitute(_LIGATURE, lambda match: unicodedata.normalize("NFKC", match[0]))
    text.substitute(_LOOKALIKE, lambda match: _LOOKALIKES[match[0]])


def normalize_word(word: str) -> str:
    if word.isalpha() and max(word) < "\u01c4" and "\xd0" not in word:
        return word
    text = EditedText(word)
    normalize(text)
    return text.text or word
