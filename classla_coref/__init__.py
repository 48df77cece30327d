"""Coreference resolution for Croatian, as a classla processor.

Importing the package registers the processor `coref`. classla and torch take seconds to import, so throughout the
package the imports that lead to them are lazy.
"""

from classla_coref.errors import CorefError
from classla_coref.hosts.registration import import_with
from classla_coref.paths import RESOURCES
from classla_coref.version import VERSION
lazy from classla_coref.downstream.resolved import resolved_text
lazy from classla_coref.downstream.triples import triples
lazy from classla_coref.hosts.pipeline import pipe, pipeline
lazy from classla_coref.hosts.serialized import from_serialized
lazy from classla_coref.viewer import html

__all__ = ["RESOURCES", "CorefError", "from_serialized", "html", "pipe", "pipeline", "resolved_text", "triples"]
__version__ = VERSION

import_with("classla", f"{__name__}.hosts.processor")
