"""Bosnian, with the Croatian weights."""

from classla_coref.languages import Language
from classla_coref.languages.hr.grammar import GRAMMAR
from classla_coref.languages.hr.inflection import INFLECTOR
from classla_coref.languages.sr.orthography import ORTHOGRAPHY

LANGUAGE = Language("bs", GRAMMAR, ORTHOGRAPHY, INFLECTOR, weights="hr", bundled_parser="hr", iso_639_3="bos")
