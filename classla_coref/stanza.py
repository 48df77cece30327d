"""Importing this module registers the resolver in Stanza as the processor `slavcoref`."""

import sys
from importlib.metadata import version
from typing import Any, ClassVar

from classla_coref.errors import require
from classla_coref.hosts.chains import Chain, ChainMention, chains_of
from classla_coref.hosts.resolving import make_resolver, resolve_host

# classla pins this protobuf, whose compiled part raises on import since Python 3.14. It works without.
if version("protobuf") == "4.21.2":
    sys.modules["google._upb._message"] = None  # type: ignore[assignment]
require("stanza", "stanza")

from stanza.models.coref.coref_chain import CorefChain, CorefMention  # noqa: E402
from stanza.pipeline.processor import Processor, register_processor  # noqa: E402
from stanza.pipeline.registry import PIPELINE_NAMES  # noqa: E402

NAME = "slavcoref"


class StanzaMention(ChainMention, CorefMention):
    """Code written for Stanza's coreference may ask for its classes."""


class StanzaChain(Chain, CorefChain):
    pass


class SlavcorefProcessor(Processor):
    PROVIDES_DEFAULT: ClassVar[set[str]] = {NAME}
    # The trees may come with the Document, so they are looked for there.
    REQUIRES_DEFAULT: ClassVar[set[str]] = set()

    def __init__(self, config: dict[str, Any], pipeline: Any, device: Any) -> None:
        super().__init__(config, pipeline, device)
        self.resolver = make_resolver(NAME, config["lang"], pipeline.kwargs, str(device).startswith("cuda"))

    def process(self, doc: Any) -> Any:
        chains = [StanzaChain(**vars(chain)) for chain in chains_of(resolve_host(doc, self.resolver))]
        for chain in chains:
            chain.mentions = [StanzaMention(**vars(mention)) for mention in chain.mentions]
        doc.coref = chains  # Stanza's setter fills word.coref_chains
        return doc


# Stanza runs a processor as many times as it was registered.
if NAME not in PIPELINE_NAMES:
    register_processor(NAME)(SlavcorefProcessor)
