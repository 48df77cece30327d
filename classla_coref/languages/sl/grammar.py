"""Slovene closed classes and name morphology."""

import re

from classla_coref.languages.grammar import Grammar, paradigms, words

GRAMMAR = Grammar(
    drops_subjects=True,
    pronoun_forms=paradigms(
        {
            "1 Sing": "jaz mene meni menoj mano",
            "2 Sing": "tebe tebi teboj tabo",
            "1 Plur": "nas nam nami",
            "2 Plur": "vi vam vami",
            "3 Sing Masc": "on",
            "3 Sing MascNeut": "njega ga njemu mu njem zanj nanj",
            "3 Sing Fem": "nje njej ji njo jo zanjo nanjo",
            "3 Dual": "ju jima njiju njima",
            "3 Plur": "njih jih jim njimi",
        }
    ),
    possessive_lemmas=paradigms(
        {
            "1 Sing": "moj",
            "2 Sing": "tvoj",
            "1 Dual": "najin",
            "1 Plur": "naš",
            "2 Plur": "vaš",
            "3 Sing MascNeut": "njegov",
            "3 Sing Fem": "njen",
            "3 Dual": "njun",
            "3 Plur": "njihov",
        }
    ),
    reflexive_possessive_lemmas=words("svoj"),
    reflexive_forms=words("sebe sebi seboj sabo zase"),
    reflexive_particles=words("se si"),
    relative_lemmas=words("kateri čigar"),
    speech_verbs=words(
        """
        reči povedati praviti dejati govoriti izjaviti dodati dodajati poudariti poudarjati pojasniti pojasnjevati
        trditi zatrditi meniti navesti navajati sporočiti opozoriti opozarjati oceniti priznati zapisati vprašati
        odgovoriti odgovarjati razložiti napovedati komentirati
        """
    ),
    ending=re.compile(r"(?<=\w\w)(-\w{1,5}|(?<=\w{3})j?(om|em|ega|emu|ih|im)|(?<=[iyr])j[aeiou]?|[aeiou])$"),
    fleeting_vowel=re.compile(r"(?<=\w\w[^aeiou])e(?=[rckl]$)"),
    possessive_suffix=re.compile(r"(?<=\w\w)((?<=r)jev|ov|ev|in)$"),
    womans_surname_form=re.compile(r"(?<=\w{3})(ov|ev)(a|e|i|o)$"),
    declinable_surname=re.compile(r"[^aeiouy.]$"),
    womans_first_name=re.compile(r"a$"),
    mens_names_like_womens=words("luka miha mitja matija grega jaka žiga saša vanja nikola ilija andrija ivica"),
    names_of_either_gender=words("saša vanja ivica"),
    womens_names_like_mens=words("ines nives iris doris karmen mirjam ingrid karin"),
    womans_title=re.compile(r"(ica|inja|orka|arka|antka|entka|nka)$|^(gospa|žena|mati|hči|sestra|soproga)$"),
)
