"""Polish, which has no trained model."""

from classla_coref.languages import Language
from classla_coref.languages.pl.grammar import GRAMMAR
from classla_coref.languages.pl.inflection import INFLECTOR

LANGUAGE = Language("pl", GRAMMAR, inflector=INFLECTOR, iso_639_3="pol")
