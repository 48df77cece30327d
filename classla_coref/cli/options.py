"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

Lang = Annotated[str, Option("--lang", metavar="CODE", help="The language: hr, sr, bs, sl, or any other with trees.")]
Model = Annotated[
    str | None,
    Option("--model", metavar="MODEL", help="svm (the default), neural, rules, baseline, or a trained model's folder."),
]
From = Annotated[str | None, Option("--from", metavar="FORMAT", help="The input's format; by default its extension's.")]
Output = Annotated[Path | None, Option("-o", "--output", help="A file or a folder; by default standard output.")]
Encoding = Annotated[
    str | None, Option("--encoding", metavar="NAME", help="The input's encoding; by default it is detected.")
]
ClasslaDir = Annotated[
    Path | None, Option("--classla-dir", help="A folder of classla's models, to use instead of the bundled ones.")
]
Reparse = Annotated[bool, Option("--reparse", help="Tag and parse the input's tokens even where it has trees.")]
GoldMentions = Annotated[bool, Option("--gold-mentions", help="Link the input's own mentions instead of finding them.")]
Encoder = Annotated[
    str | None, Option("--encoder", metavar="NAME", help="For neural: the encoder's folder or Hugging Face name.")
]
Wordnet = Annotated[str | None, Option("--wordnet", metavar="FILE", help="For rules: a wordnet in WN-LMF.")]
