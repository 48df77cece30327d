"""Slovene has no declension rules here: nominatives come from the text and the lemmas."""

import re
from types import MappingProxyType

from classla_coref.languages.grammar import words
from classla_coref.languages.inflection import Inflector
from classla_coref.languages.lexicon import Lexicon

_CLITICS = """
    sem si je sva sta smo ste so bom boš bo bova bosta bomo boste bodo bi se mi ti mu ji nam vam jim me te ga jo jih ju
"""


class SloveneInflector(Inflector):
    lexicon = Lexicon(
        pronouns=("jaz", "ti", "on", "ona", "ono", "mi", "vi", "oni", "one", "ona"),
        clitics=words(_CLITICS),
        negation="ne",
        clause_markers={"če": "conditional", "da": "complement", "menda": "hearsay", "in": "and", "niti": "nor"},
    )
    adjective_ending = re.compile(r"(ega|emu|imi|ima|em|im|ih|[aeio])$")
    adjective_nominatives = MappingProxyType({"Masc": "i", "Fem": "a", "Neut": "o"})


INFLECTOR = SloveneInflector()
