"""The paradigms of Croatian nouns, names and adjectives, from their nominative."""

import re
from functools import lru_cache

from classla_coref.languages.hr import inflection_words as words
from classla_coref.languages.inflection import CASES, Paradigm, Part, Role

VOWELS = "aeiou"
PALATALS = ("c", "č", "ć", "đ", "j", "š", "ž")
SIBILANTS = {"k": "c", "g": "z", "h": "s"}
_PALATALISED = {"k": "č", "g": "ž", "h": "š", "c": "č"}
_VOICELESS = {"b": "p", "d": "t", "z": "s", "ž": "š"}
_SYLLABLE = re.compile(r"[aeiouy]|(?<![aeiou])r(?![aeiou])")
_ADJECTIVAL_NAME = re.compile(r"..(sk|čk|šk|ćk|ck)[aio]$")


@lru_cache(maxsize=65536)
def paradigms(part: Part) -> tuple[Paradigm, ...]:
    text = part.text
    if part.role is Role.FIXED or not text[-1].isalpha() or len(text) == 1:
        return (_invariable(text),)
    if part.role is Role.ADJECTIVE:
        return _adjective(part)
    if text[-1].isupper():
        return _acronym(part)
    if part.plural:
        return _plural(part)
    if irregular := words.IRREGULAR_SINGULARS.get(text.lower()):
        return (tuple(_like(text, form) for form in irregular.split()),)
    if text[-1] == "a":
        return _noun_in_a(part)
    if part.gender == "Fem":
        is_name = part.role is Role.PERSONAL_NAME or (text[0].isupper() and not text.endswith(("st", "ć", "č", "š")))
        return (_invariable(text),) if is_name or text.endswith("ić") else _feminine_in_consonant(text)
    if text[-1] in "oe":
        return _noun_in_o_or_e(part)
    if text[-1] in "iy":
        return _noun_in_i(part)
    return tuple(_masculine(part, stem) for stem in _stems(text, part.role is Role.PERSONAL_NAME))


def _like(model: str, form: str) -> str:
    return form.capitalize() if model[0].isupper() else form


def _invariable(text: str) -> Paradigm:
    return (text,) * len(CASES)


def _syllables(text: str) -> int:
    return len(_SYLLABLE.findall(text.lower()))


def _soften(stem: str) -> str:
    """ruk-, ruc-; zadatk-, zadac-."""
    if stem.endswith("tk"):
        return stem[:-2] + "c"
    return stem[:-1] + SIBILANTS.get(stem[-1], stem[-1])


def _stems(text: str, is_personal_name: bool = False) -> list[str]:
    """The stem before an ending, with or without the fleeting `a`; the likelier first."""
    lower = text.lower()
    if lower in words.OBLIQUE_STEMS:
        return [_like(text, words.OBLIQUE_STEMS[lower]), text]
    ending = re.search(r"(?<=[^aeiou])[ae]([^aeiou]|nj|lj)$", lower)
    if not ending or _syllables(lower) < 2:
        return [text]
    start, last = text[: ending.start()], ending[1]
    if last in "kc":
        start = start[:-1] + _VOICELESS.get(start[-1], start[-1])
    short = (start[:-1] if last == "c" and start.endswith("t") else start) + last
    if lower.endswith(("ac", "ak")):
        stable = lower in words.STABLE_A or lower.endswith("njak") or (is_personal_name and last == "k")
        return [text, short] if stable else [short, text]
    return [short, text] if lower.endswith(words.FLEETING_A) else [text, short]


def _masculine(part: Part, stem: str) -> Paradigm:
    """Masculine and neuter nouns: grad, grada; selo, sela."""
    text = part.text
    soft = stem.endswith(PALATALS)
    instrumental = stem + "om"
    if stem + "e" == text:
        instrumental = stem + ("em" if soft or not part.animate else "om")
    elif soft and not text.endswith("o") and not re.search(r"e[cčšžj]$", stem):
        instrumental = stem + "em"
    elif part.role is Role.PERSONAL_NAME and len(text) > 5 and text.endswith(("ov", "ev")):
        instrumental = stem + "im"
    if text[-1] in VOWELS + "y":
        vocative = text
    elif soft and not text.endswith("ac"):
        vocative = stem + "u"
    else:
        vocative = stem[:-1] + _PALATALISED.get(stem[-1], stem[-1]) + "e"
    accusative = stem + "a" if part.animate and part.gender != "Neut" else text
    return text, stem + "a", stem + "u", accusative, vocative, stem + "u", instrumental


def _feminine(text: str, stem: str, dative: str, vocative: str) -> Paradigm:
    return text, stem + "e", dative, stem + "u", vocative, dative, stem + "om"


def _noun_in_a(part: Part) -> tuple[Paradigm, ...]:
    text, lower = part.text, part.text.lower()
    stem = text[:-1] + "j" if text.endswith("ia") else text[:-1]
    is_name = text[0].isupper()
    vocative = stem + "e" if text.endswith("ica") and len(text) > 5 else text if is_name else stem + "o"
    plain = _feminine(text, stem, stem + "i", vocative)
    soft = _feminine(text, stem, _soften(stem) + "i", vocative)
    if is_name and (_ADJECTIVAL_NAME.search(text) or re.search(r"...[oe]va$", text)):
        adjectival = _feminine(text, stem, stem + "oj", text)
        if part.role is Role.PERSONAL_NAME:
            likely = part.gender == "Fem" and text.endswith(("ska", "va"))
        else:
            likely = text.endswith("ka") and lower not in ("vojska", "aljaska", "podrška")
        return (adjectival, soft, plain) if likely else (plain if part.animate else soft, adjectival)
    hard = part.animate or lower in words.NOT_SOFTENING or stem.endswith(("čk", "ćk", "tk", "ck", "zg"))
    if lower not in words.SOFTENING and (hard or (is_name and not text.endswith("ka"))):
        return plain, soft
    return soft, plain


def _feminine_in_consonant(text: str) -> tuple[Paradigm, ...]:
    """stvar, stvari."""
    if text[-1] in VOWELS + "y" and text.lower() not in words.OBLIQUE_STEMS:
        return (_invariable(text),)
    stem = _like(text, words.OBLIQUE_STEMS.get(text.lower(), text)) if text[-1] == "o" else text
    iotated = stem + "i"
    for ending, changed in ("st", "šću"), ("t", "ću"), ("v", "vlju"), ("č", "čju"), ("ć", "ću"):
        if stem.endswith(ending):
            iotated = stem.removesuffix(ending) + changed
            break
    oblique = stem + "i"
    return tuple((text, oblique, oblique, text, oblique, oblique, last) for last in (iotated, oblique))


def _noun_in_o_or_e(part: Part) -> tuple[Paradigm, ...]:
    text, lower = part.text, part.text.lower()
    if lower in words.OBLIQUE_STEMS:
        return (_masculine(part, _stems(text)[0]),)
    stem = text[:-1] + "j" if text.endswith("io") else text[:-1]
    plain, whole = (
        _masculine(part, stem),
        _masculine(part, text + "j" * text.endswith("ie")),
    )  # Marko, Marka; Pierre, Pierrea
    if part.gender == "Masc" and (part.animate or lower in words.NAMES_LIKE_FEMININES):
        like_feminine = _feminine(text, stem, stem + "i", text)
        if lower in words.NAMES_LIKE_FEMININES:
            return like_feminine, plain
        is_foreign = text[-1] == "e" and not lower.endswith(("je", "đe", "vle"))
        return (whole, like_feminine, plain) if is_foreign else (plain, like_feminine, whole)
    if text[0].isupper() and _ADJECTIVAL_NAME.search(text):
        return *_adjective(part._replace(gender="Neut")), plain
    if text[-1] == "e" and not stem.endswith((*PALATALS, "št", "or")):
        return whole, plain  # Google, Googlea
    return plain, whole


def _noun_in_i(part: Part) -> tuple[Paradigm, ...]:
    text = part.text
    glided, bare = _masculine(part, text + "j"), _masculine(part, text)
    if _ADJECTIVAL_NAME.search(text) or (text[0].islower() and text.endswith(("ni", "ći"))):
        return *_adjective(part), glided
    return (bare, glided) if text[-2] in VOWELS else (glided, bare)  # Sydneya; Kofija


def _acronym(part: Part) -> tuple[Paradigm, ...]:
    text = part.text
    masculine = _masculine(part, text + "-")
    masculine = (*masculine[:4], text, *masculine[5:])
    if text in words.FEMININE_ACRONYMS:
        return _invariable(text), masculine
    if text.endswith("A"):
        return _feminine(text, text + "-", text + "-i", text), masculine
    return (_masculine(part, text + "-j"), masculine) if text.endswith("I") else (masculine,)


def _plural(part: Part) -> tuple[Paradigm, ...]:
    """The paradigms made from the lemma; failing those, from the nominative plural: Vinkovci, Vinkovaca."""
    from_lemma = [forms for forms in plurals(part._replace(text=part.lemma or part.text)) if forms[0] == part.text]
    if from_lemma or part.text[-1] not in "iea":
        return tuple(from_lemma)
    stem, gender = part.text[:-1], {"i": "Masc", "e": "Fem", "a": "Neut"}[part.text[-1]]
    if gender == "Fem":
        return (_plural_forms(part.text, stem + "a", stem + "ama", part.text),)
    genitive = stem[:-1] + "aca" if re.search(r"[^aeiou]c$", stem) else stem + "a"
    return (_plural_forms(part.text, genitive, stem + "ima", stem + "e" if gender == "Masc" else part.text),)


def _plural_forms(nominative: str, genitive: str, dative: str, accusative: str) -> Paradigm:
    return nominative, genitive, dative, accusative, nominative, dative, dative


def plurals(part: Part) -> list[Paradigm]:
    """The plural paradigms of a noun whose text is its lemma."""
    text, lower = part.text, part.text.lower()
    if irregular := words.IRREGULAR_PLURALS.get(lower):
        return [_plural_forms(*(_like(text, form) for form in irregular.split()))]
    if lower == "dijete":
        return list(_noun_in_a(part._replace(text=_like(text, "djeca"))))
    if len(text) < 2:
        return []
    if text[-1] == "a":
        stem = text[:-1]
        if part.gender == "Neut":
            return [_plural_forms(text, text, stem + "ima", text)]
        return [_plural_forms(stem + "e", genitive, stem + "ama", stem + "e") for genitive in _genitives(text, stem)]
    if part.gender == "Fem":
        if text[-1] == "e":
            return [_plural_forms(text, text[:-1] + "a", text[:-1] + "ama", text)]
        stem = _stems(text)[0] if text[-1] == "o" else text.removesuffix("i")
        return [_plural_forms(stem + "i", stem + "i", stem + "ima", stem + "i")]
    if part.gender == "Neut":
        stem = _stems(text)[0] if lower in words.OBLIQUE_STEMS else text[:-1]
        return [_plural_forms(stem + "a", genitive, stem + "ima", stem + "a") for genitive in _genitives(text, stem)]
    return _masculine_plurals(text)


def _genitives(lemma: str, stem: str) -> list[str]:
    """A feminine or neuter genitive plural: žena, but pjesama and tvrtki."""
    cluster = re.search(r"[^aeiou](lj|nj|[^aeiou])$", stem)
    if not cluster or stem.endswith(("st", "št", "zd", "šć")) or re.search(r"[aeiou](lj|nj|dž)$", stem):
        return [stem + "a"]
    broken = stem[: cluster.start(1)] + "a" + cluster[1] + "a"
    if lemma.lower() in words.GENITIVES_WITH_A or lemma.endswith(("stvo", "štvo")):
        return [broken, stem + "i"]
    if lemma[-1] != "a" or re.search(r"[^aeiou]r.$", stem):  # the r of `svrha` is a vowel
        return [stem + "a", broken]
    return [stem + "i", broken, stem + "a"]


def _masculine_plurals(text: str) -> list[Paradigm]:
    lower = text.lower()
    if text.endswith("i") and (text[0].isupper() or text.endswith(("ci", "ni"))):
        return []  # a plural already
    if text[-1].isupper():
        return [_plural_forms(*(f"{text}-ov{ending}" for ending in ("i", "a", "ima", "e")))]
    stem = _stems(text)[0]
    if re.search(r"..(an|ar)in$|^srbin$", lower):
        stem = text = text[:-2]  # građanin, građani
    elif stem == text and text[-1] in "oi":
        stem = text = text + "j" if text[-1] == "i" else text[:-1] + "j" * text.endswith("io")
    genitive = (stem if text[-1] == "o" else text) + "a"
    if re.search(r"(ent|ekt|ert|ept)$", lower) and _syllables(lower) > 1:
        genitive = stem[:-1] + "ata"
    short = _plural_forms(_soften(stem) + "i", genitive, _soften(stem) + "ima", stem + "e")
    extended = stem + ("ev" if stem.endswith(PALATALS) else "ov")
    long = _plural_forms(extended + "i", extended + "a", extended + "ima", extended + "e")
    is_long = lower in words.LONG_PLURALS or (_syllables(lower) == 1 and lower not in words.SHORT_PLURALS)
    return [long, short] if is_long else [short, long]


def adjective_stem(nominative: str) -> str:
    if nominative.endswith(("ao", "io", "eo")):
        return nominative[:-1] + "l"
    if nominative[-1] in VOWELS:
        return nominative[:-1]
    fleeting = re.search(r"(?<![aeiou])a([nkr])$", nominative)
    is_participle = re.search(r"(ir|ov|iv|av|is|zv|zn|br|sl|.d|st)an$|^(star|jak|stran|ran)$", nominative.lower())
    if nominative.endswith(("edan", "odan", "adan")) or (fleeting and not is_participle):
        return nominative[:-2] + nominative[-1]
    return nominative


def _adjective(part: Part) -> tuple[Paradigm, ...]:
    text, stem = part.text, adjective_stem(part.text)
    if not stem:
        return ()
    if part.plural:
        if text[-1] not in "iea":
            return ()
        accusative = stem + "e" if part.gender == "Masc" else text
        return tuple(_plural_forms(text, stem + "ih", stem + dative, accusative) for dative in ("im", "ima"))
    if not re.search({"Masc": "[^aeou]$|[aei]o$", "Fem": "a$", "Neut": "[oe]$"}[part.gender], text):
        return (_invariable(text),) if text[0].isupper() else ()  # `Erste banka`, or a wrong tag
    if part.gender == "Fem":
        return (_feminine(text, stem, stem + "oj", text),)
    vowel = "e" if stem.endswith(PALATALS[1:]) else "o"
    endings = [(vowel + "g", vowel + "m"), (vowel + "ga", vowel + "me"), (vowel + "ga", vowel + "mu"), ("a", "u")]
    is_object = part.animate and part.gender == "Masc"
    return tuple(
        (text, stem + genitive, stem + dative, stem + genitive if is_object else text, text, stem + dative, stem + "im")
        for genitive, dative in endings
    )
