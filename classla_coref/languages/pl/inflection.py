"""Polish has no declension rules here: nominatives come from the text and the lemmas."""

import re
from types import MappingProxyType

from classla_coref.languages.inflection import Inflector
from classla_coref.languages.lexicon import Lexicon


class PolishInflector(Inflector):
    adjective_ending = re.compile(r"((?<=[kg])i)?(ego|emu|ej|ą|e|a)$|[iy]m?$")
    adjective_nominatives = MappingProxyType({"Fem": "a"})
    lexicon = Lexicon(
        pronouns=("ja", "ty", "on", "ona", "ono", "my", "wy", "oni", "one", "one"),
        negation="nie",
        clause_markers={"jeśli": "conditional", "jeżeli": "conditional", "że": "complement", "podobno": "hearsay"},
    )


INFLECTOR = PolishInflector()
