"""Scores and errors as text for a terminal."""

from collections import Counter
from typing import Any

from classla_coref.evaluation.mistakes import Mistake
from classla_coref.formats.chains import printable

_NAMES = {
    "mentions": "Mentions",
    "muc": "MUC",
    "bcub": "B³",
    "ceafe": "CEAF-e",
    "ceafm": "CEAF-m",
    "blanc": "BLANC",
    "lea": "LEA",
}
_OTHER = {"missed": "key has it with", "spurious": "response has it with", "split": "from", "merged": "with"}


def tables(result: dict[str, Any], match: str, singletons: bool) -> str:
    documents = f"{result['documents']} document{'s' * (result['documents'] != 1)}"
    lines = [f"{documents}, {match} match, {'with' if singletons else 'without'} singletons", ""]
    lines.append(f"{'':12}{'recall':>10}{'precision':>10}{'F1':>10}")
    lines += (f"{name:12}{_cells(result[metric], 10)}" for metric, name in _NAMES.items())
    interval = "  (95 % interval {:.2f} to {:.2f})".format(*bounds) if (bounds := result["conll_interval"]) else ""
    lines.append(f"{'CoNLL':32}{result['conll']:10.2f}{interval}")
    if result["kinds"].keys() - {"unknown"}:
        lines += ["", f"{'':28}{'mentions':^24}{'links':^24}".rstrip()]
        lines.append(f"{'Kind':12}{'key':>7}{'response':>9}" + f"{'R':>8}{'P':>8}{'F1':>8}" * 2)
        for kind, row in result["kinds"].items():
            rates = _cells(row["mentions"], 8) + _cells(row["links"], 8)
            lines.append(f"{kind:12}{row['key']:7}{row['response']:9}{rates}")
    return "\n".join([*lines, ""])


def _cells(rates: dict[str, float], width: int) -> str:
    return "".join(f"{value:{width}.2f}" for value in rates.values())


def mistake_list(mistakes: list[Mistake]) -> str:
    lines = []
    document = None
    for mistake in mistakes:
        if mistake.document != document:
            document = mistake.document
            lines.append(f"# {printable(document)}")
        other = f"  <- {_OTHER[mistake.type]}: {mistake.other}" if mistake.other else ""
        lines.append(f"{mistake.type:9}" + printable(f"{mistake.sentence}: {mistake.context}{other}"))
    counts = Counter(mistake.type for mistake in mistakes)
    lines.append("Errors: " + ", ".join(f"{counts[type]} {type}" for type in _OTHER))
    return "\n".join([*lines, "", ""])
