"""Polish, which has no trained model."""

from classla_coref.languages import Language
from classla_coref.languages.pl.grammar import GRAMMAR

LANGUAGE = Language("pl", GRAMMAR)
