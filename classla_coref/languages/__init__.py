"""All that is particular to a language. Each has a package named by its code, which defines `LANGUAGE`."""

import importlib
import pkgutil
from dataclasses import dataclass, field
from functools import cache

from classla_coref.languages.grammar import Grammar
from classla_coref.languages.inflection import Inflector
from classla_coref.languages.orthography import Orthography


@dataclass(frozen=True)
class Language:
    code: str
    grammar: Grammar = field(default_factory=Grammar)
    orthography: Orthography = field(default_factory=Orthography)
    inflector: Inflector = field(default_factory=Inflector)
    weights: str | None = None  # the language whose shipped coreference models serve this one
    bundled_parser: str | None = None  # the language whose bundled classla models serve this one
    iso_639_3: str | None = None  # the three-letter code, which CLARIN's services use


def codes() -> list[str]:
    return sorted(module.name for module in pkgutil.iter_modules(__path__) if module.ispkg)


@cache
def get(code: str) -> Language:
    """The language's own rules or, where it has none, what UD alone tells."""
    if code not in codes():
        return Language(code)
    return importlib.import_module(f"{__name__}.{code}").LANGUAGE
