"""`classla-coref experiment`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from classla_coref.cli import options
from classla_coref.cli.train import Dev, Epochs, TrainFiles
from classla_coref.errors import CorefError, require
lazy from classla_coref.training.corpus import Data
lazy from classla_coref.training.experiments import EXPERIMENTS
lazy from classla_coref.training.experiments.subjects import SUBJECTS


def experiment(
    name: Annotated[str, Argument(metavar="EXPERIMENT", help="c-search, learning-curve, ablation or candidates.")],
    files: TrainFiles,
    dev: Dev,
    output: Annotated[Path, Option("-o", "--output", help="The folder for the table and the plot.")],
    model: Annotated[str, Option("--model", metavar="MODEL", help="svm or baseline.")] = "svm",
    lang: options.Lang = "hr",
    epochs: Epochs = None,
    classla_dir: options.ClasslaDir = None,
    encoding: options.Encoding = None,
) -> None:
    """Run an experiment: print its table, and write it with a plot as MODEL-EXPERIMENT.tsv and .png."""
    if name not in EXPERIMENTS:
        raise CorefError(f"there is no experiment '{name}'; choose one of {', '.join(EXPERIMENTS)}")
    if model not in SUBJECTS:
        raise CorefError(f"--model must be one of {', '.join(SUBJECTS)}, not '{model}'")
    require("matplotlib", "experiments")  # now, and not after the training
    output.mkdir(parents=True, exist_ok=True)
    data = Data(files, dev, lang=lang.lower(), classla_dir=classla_dir, encoding=encoding)
    results = EXPERIMENTS[name](SUBJECTS[model](data.read(files), data.read_dev(), data.lang, epochs))
    print(results.table(), end="")
    results.write(output, f"{model}-{name}")
