"""Find and load a model by its name or its folder."""

import logging
from pathlib import Path

from classla_coref import languages
from classla_coref.errors import CorefError
from classla_coref.paths import SHIPPED_MODELS
lazy from classla_coref.models import storage
lazy from classla_coref.models.base import Model
lazy from classla_coref.models.baseline import Baseline
lazy from classla_coref.models.ranker import Ranker
lazy from classla_coref.models.rules import Rules

NAMES = ("svm", "neural", "rules", "baseline")

logger = logging.getLogger("classla_coref")


def _shipped(name: str, lang: str) -> Path:
    return SHIPPED_MODELS / f"{name}-{languages.get(lang).weights}"


def available(lang: str) -> list[str]:
    """The models that ship for a language, its default first."""
    return [name for name in NAMES if name == "rules" or _shipped(name, lang).is_dir()]


def load(
    model: str | Path | None,
    lang: str,
    *,
    encoder: str | None = None,
    wordnet: str | None = None,
    use_gpu: bool = False,
) -> Model:
    shipped = available(lang)
    if model is None:
        model = shipped[0]
        if model == "rules":
            logger.warning("No coreference model is trained for '%s', so the rule-based one is used.", lang)
    if wordnet is not None and model != "rules":
        raise CorefError("only the 'rules' model uses a wordnet; choose that model, or leave the wordnet out")
    if model in shipped:
        folder = _shipped(str(model), lang)
    elif model not in NAMES and Path(model).is_dir():
        folder = Path(model)
    else:
        raise CorefError(
            f"there is no coreference model '{model}' for '{lang}'; choose one of {', '.join(shipped)}, "
            "or give the folder that `classla-coref train` wrote"
        )
    if model == "rules":
        _refuse_encoder(encoder)
        return Rules(wordnet)
    return _load_folder(folder, encoder, use_gpu)


def _refuse_encoder(encoder: str | None) -> None:
    if encoder is not None:
        raise CorefError("only a 'neural' model uses an encoder; choose that model, or leave the encoder out")


def _load_folder(folder: Path, encoder: str | None, use_gpu: bool) -> Model:
    description, arrays = storage.read(folder)
    if description.get("model") != "neural":
        _refuse_encoder(encoder)
    try:
        if description["model"] == "baseline":
            model: Model = Baseline.restored(description, arrays)
        else:
            model = Ranker.restored(description, arrays, encoder, use_gpu)
        model.name = f"{description['model']}-{description['lang']} {description['version']}"
    except (KeyError, TypeError, RuntimeError) as error:
        raise storage.not_a_model(folder, error) from error
    return model
