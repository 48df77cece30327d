"""Coreference resolution for Croatian, as a classla processor.

Importing the package registers the processor `coref`. classla and torch take seconds to import, so they are left
until something needs them.
"""

import importlib
from typing import TYPE_CHECKING, Any

from classla_coref.errors import CorefError
from classla_coref.hosts.registration import import_with
from classla_coref.paths import RESOURCES
from classla_coref.version import VERSION

if TYPE_CHECKING:
    from classla_coref.downstream.resolved import resolved_text
    from classla_coref.downstream.triples import triples
    from classla_coref.hosts.pipeline import pipe, pipeline
    from classla_coref.hosts.serialized import from_serialized
    from classla_coref.viewer import html

__all__ = ["RESOURCES", "CorefError", "from_serialized", "html", "pipe", "pipeline", "resolved_text", "triples"]
__version__ = VERSION

_MODULES = {
    "pipeline": "hosts.pipeline",
    "pipe": "hosts.pipeline",
    "from_serialized": "hosts.serialized",
    "resolved_text": "downstream.resolved",
    "triples": "downstream.triples",
    "html": "viewer",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return [*globals(), *_MODULES]


import_with("classla", f"{__name__}.hosts.processor")
