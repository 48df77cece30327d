"""Slovene."""

from classla_coref.languages import Language
from classla_coref.languages.sl.grammar import GRAMMAR

LANGUAGE = Language("sl", GRAMMAR, weights="sl")
