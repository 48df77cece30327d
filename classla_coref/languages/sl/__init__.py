"""Slovene."""

from classla_coref.languages import Language
from classla_coref.languages.sl.grammar import GRAMMAR
from classla_coref.languages.sl.inflection import INFLECTOR

LANGUAGE = Language("sl", GRAMMAR, inflector=INFLECTOR, weights="sl", iso_639_3="slv")
