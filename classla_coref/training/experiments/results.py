"""An experiment's figures, as a table and as a plot."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from classla_coref.errors import require
from classla_coref.formats.output import atomic


@dataclass
class Results:
    varied: str
    rows: dict[str, dict[str, float]]  # in per cent
    is_curve: bool

    @property
    def measures(self) -> list[str]:
        return list(next(iter(self.rows.values())))

    def table(self) -> str:
        lines = [[self.varied, *self.measures]]
        lines += [[name, *(f"{row[measure]:.2f}" for measure in self.measures)] for name, row in self.rows.items()]
        return "".join("\t".join(line) + "\n" for line in lines)

    def write(self, folder: Path, name: str) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        with atomic(folder / f"{name}.tsv") as file:
            file.write(self.table().encode())
        figure = require("matplotlib.figure", "experiments").Figure(figsize=(8, 4.8), layout="constrained")
        axes = figure.subplots()
        places = np.arange(len(self.rows))
        if all(label.isdecimal() for label in self.rows):
            places = np.array([int(label) for label in self.rows])
        width = 0.8 / len(self.measures)
        for number, measure in enumerate(self.measures):
            values = [row[measure] for row in self.rows.values()]
            if self.is_curve:
                axes.plot(places, values, marker="o", label=measure)
            else:
                axes.bar(places - 0.4 + (number + 0.5) * width, values, width, label=measure)
        axes.set_xticks(places, list(self.rows), rotation=40, horizontalalignment="right")
        axes.set(title=name, xlabel=self.varied, ylabel="per cent")
        axes.grid(axis="y", alpha=0.3)
        figure.legend(loc="outside upper center", ncols=3, frameon=False)
        with atomic(folder / f"{name}.png") as file:
            figure.savefig(file, format="png", dpi=120)
