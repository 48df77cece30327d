"""`classla-coref train`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from classla_coref.cli import options
from classla_coref.console import report
from classla_coref.errors import CorefError
lazy from classla_coref.training import corpus, run

TRAINABLE = ("svm", "neural", "baseline")

TrainFiles = Annotated[list[Path], Argument(metavar="TRAIN...", help="Labelled files or folders, in any format.")]
Dev = Annotated[Path, Option("--dev", help="A labelled file on which thresholds and probabilities are set.")]
Epochs = Annotated[int | None, Option("--epochs", min=1, help="Passes over the data, for svm and neural.")]


def train(
    files: TrainFiles,
    dev: Dev,
    output: Annotated[Path, Option("-o", "--output", help="The folder for the model.")],
    model: Annotated[str, Option("--model", metavar="MODEL", help="svm, neural or baseline.")] = "svm",
    lang: options.Lang = "hr",
    encoder: options.Encoder = None,
    extra: Annotated[
        list[Path] | None, Option("--extra", help="A file labelled by a model; it counts for less. May be repeated.")
    ] = None,
    epochs: Epochs = None,
    classla_dir: options.ClasslaDir = None,
    encoding: options.Encoding = None,
) -> None:
    """Train a model on labelled files. After an interruption, the same command resumes a neural model."""
    if model not in TRAINABLE:
        raise CorefError(f"--model must be one of {', '.join(TRAINABLE)}, not '{model}'")
    if encoder and model != "neural":
        raise CorefError("--encoder is for --model neural")
    if model == "baseline" and (extra or epochs):
        raise CorefError("--extra and --epochs are for --model svm and neural")
    if output.exists() and not output.is_dir():
        raise CorefError(f"{output} is a file; give a folder for the model")

    run.train(model, corpus.Data(files, dev, extra or [], lang.lower(), classla_dir, encoding), output, encoder, epochs)
    report(f"The model is in {output}. Use it with --model {output} or coref_model='{output}'.")
