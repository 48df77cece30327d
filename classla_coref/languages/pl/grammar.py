"""Polish closed classes."""

from classla_coref.languages.grammar import Grammar, paradigms, words

GRAMMAR = Grammar(
    drops_subjects=True,
    possessive_lemmas=paradigms({"1 Sing": "mój", "2 Sing": "twój", "1 Plur": "nasz", "2 Plur": "wasz"}),
    reflexive_possessive_lemmas=words("swój"),
    reflexive_forms=words("siebie sobie sobą"),
    reflexive_particles=words("się"),
    relative_lemmas=words("który"),
)
