"""Croatian."""

from classla_coref.languages import Language
from classla_coref.languages.hr.grammar import GRAMMAR
from classla_coref.languages.hr.inflection import INFLECTOR
from classla_coref.languages.hr.orthography import ORTHOGRAPHY

LANGUAGE = Language("hr", GRAMMAR, ORTHOGRAPHY, INFLECTOR, weights="hr", bundled_parser="hr", iso_639_3="hrv")
