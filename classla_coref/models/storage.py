"""A model folder: `model.json`, with a format version, and `weights.npz`. No pickle, so it is safe to share."""

import json
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np

from classla_coref.errors import CorefError
from classla_coref.formats.output import atomic
from classla_coref.version import VERSION

FORMAT = 1
DESCRIPTION, WEIGHTS = "model.json", "weights.npz"


def save(folder: Path, model: str, lang: str, description: dict[str, Any], arrays: dict[str, np.ndarray]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with atomic(folder / WEIGHTS) as file:
        np.savez_compressed(file, allow_pickle=False, **arrays)
    header = {"format": FORMAT, "model": model, "lang": lang, "version": VERSION}
    with atomic(folder / DESCRIPTION) as file:
        file.write(json.dumps(header | description, ensure_ascii=False).encode() + b"\n")


def read(folder: Path) -> tuple[dict[str, Any], dict[str, np.ndarray]]:
    try:
        description = json.loads((folder / DESCRIPTION).read_bytes())
        is_newer = description["format"] > FORMAT
        with np.load(folder / WEIGHTS, allow_pickle=False) as stored:
            arrays = dict(stored)
    except (OSError, ValueError, KeyError, TypeError, EOFError, BadZipFile) as error:
        raise not_a_model(folder, error) from error
    if is_newer:
        raise CorefError(f"the model in {folder} has format {description['format']}; upgrade classla_coref to read it")
    return description, arrays


def not_a_model(folder: Path, error: Exception) -> CorefError:
    cause = str(error).splitlines()[0] if str(error) else type(error).__name__
    return CorefError(f"{folder} does not hold a whole model ({cause}); give a folder that `classla-coref train` wrote")
