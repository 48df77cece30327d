"""From a Croatian form back to its nominative: guess, decline each guess, and keep the one that fits the text best."""

import re
from collections.abc import Iterator
from functools import lru_cache

from classla_coref.languages.hr import inflection_words as words
from classla_coref.languages.hr.grammar import GRAMMAR
from classla_coref.languages.hr.inflection_rules import PALATALS, SIBILANTS, paradigms, plurals
from classla_coref.languages.inflection import CASES, Part, Role, Sighting

_ADJECTIVE_ENDING = re.compile(r"(?<=..)(oga|ega|ome|omu|emu|ima|og|eg|om|em|oj|im|ih|[aeiou])$")
_DECLINED_ACRONYM = re.compile(r"(.*[A-ZČĆĐŠŽ\d])-?j?(a|u|e|i|om|em|[oe]v.{0,3})")
_DETERMINERS = ("jedan", "taj", "ovaj", "onaj", "sav", "takav", "moj", "tvoj", "svoj", "naš", "vaš", "sam")
_NOUN_OF_STEM = {stem: noun for noun, stem in words.OBLIQUE_STEMS.items()}
_HARD = {soft: hard for hard, soft in SIBILANTS.items()}
# Stems after which a man's name more often has -o than nothing: Branko, Danilo, Mario.
_STEM_OF_NAME_IN_O = re.compile(r"([tvjšč]k|nj|ij)$")
# What each kind of evidence counts for a guess.
_EXPLAINS_FORM, _EXPLAINS_CASE, _IS_LEMMA, _RARER_PARADIGM, _LATER_GUESS = 3.0, 1.5, 1.0, 0.3, 0.01


@lru_cache(maxsize=65536)
def nominative(part: Part, sightings: tuple[Sighting, ...]) -> str:
    form, case, lemma = sightings[0]
    if part.role is Role.ADJECTIVE:
        guess = form if case == "Nom" else _adjective(part, lemma)
        # `Kontakt` in `Kontakt skupine` only stands where an adjective would.
        is_adjective = lemma in _DETERMINERS or any(form in forms for forms in paradigms(part._replace(text=guess)))
        return guess if is_adjective else form
    acronym = _DECLINED_ACRONYM.fullmatch(form)
    if acronym and ("-" in form or (len(acronym[1]) > 2 and acronym[1].isupper())):
        return acronym[1]
    if part.gender == "Fem" and form.endswith("o") and not part.plural and lemma.endswith("a"):
        return _cased_like(form, lemma)  # the vocative `majko`
    if form[-1].isupper() or all(other[:2] == (form, "Nom") for other in sightings):
        return form
    lemma = _cased_like(form, lemma)
    if part.plural:
        return form if case == "Nom" else _plural(part, lemma)
    if part.role is Role.NOUN and lemma and _is_borne_out(part._replace(text=lemma), sightings):
        return lemma
    guesses = list(dict.fromkeys([*_guesses(form, part), *filter(None, [lemma])]))
    lemmas = {sighting[2].lower() for sighting in sightings}

    def fit(guess: str) -> float:
        scores = [
            sum(
                _EXPLAINS_FORM * (seen in paradigm) + _EXPLAINS_CASE * (paradigm[CASES.index(seen_case)] == seen)
                for seen, seen_case, _ in sightings
            )
            - _RARER_PARADIGM * rank
            for rank, paradigm in enumerate(paradigms(part._replace(text=guess)))
            if form in paradigm
        ]
        prior = _IS_LEMMA * (guess.lower() in lemmas) + _likelihood(guess.lower(), part)
        return max(scores, default=0) + prior - _LATER_GUESS * guesses.index(guess)

    return max(guesses, key=fit)


def _is_borne_out(lemma: Part, sightings: tuple[Sighting, ...]) -> bool:
    """Whether the tagger's lemma gives every form in its case, as most do; then no other guess need be tried."""
    likeliest = paradigms(lemma)[0]
    fits = all(likeliest[CASES.index(case)].lower() == form.lower() for form, case, _ in sightings)
    return fits and (lemma.text.islower() or _likelihood(lemma.text.lower(), lemma) >= 0)


def _likelihood(guess: str, part: Part) -> float:
    """What the look of a guess says for it or against it, on the scale of the other evidence."""
    if re.search(r"[^aeiourn][cr]$|[^aeiourhnyw]n$|[^aeiouscgtpk]h$|[^aeiou]{2}j$|iej$", guess):
        return -1.2  # Pokrajc, Alexandr
    if guess in words.OBLIQUE_STEMS or guess in words.IRREGULAR_SINGULARS:
        return 1.2
    if part.role is not Role.PERSONAL_NAME:
        return 0
    if part.gender == "Fem":
        is_foreign = guess in GRAMMAR.womens_names_like_mens or re.search(r"[qwxy]|(.)\1|ou|ie|ch|th|ph", guess)
        return -1.2 if guess[-1] in "eiu" and not is_foreign else 0
    if guess in words.NAMES_LIKE_FEMININES or guess in words.NAMES_IN_O or guess in GRAMMAR.mens_names_like_womens:
        return 1.2
    if guess.endswith("a") and not guess.endswith(("ica", "ša")):
        return -1.2
    return -1.1 if re.search(r"[^aeiou]ro$|[aeiou][sgrnmtd]o$", guess) else 0  # lemmatisers like to add an -o


def _cased_like(form: str, lemma: str) -> str:
    """The lemma with the form's capitals, as far as they begin alike."""
    shared = next((i for i, (a, b) in enumerate(zip(form, lemma, strict=False)) if a.lower() != b.lower()), None)
    shared = min(len(form), len(lemma)) if shared is None else shared
    return form[:shared] + lemma[shared:]


def _guesses(form: str, part: Part) -> Iterator[str]:
    """Possible nominatives, the likelier first."""
    ending = re.search(r"(?<=..)(oga|ome|og|om|em|oj|im|[aeiu])$", form)
    if ending:
        stem = form[: ending.start()]
        if irregular := _NOUN_OF_STEM.get(stem.lower()):
            yield _cased_like(form, irregular)
        if part.gender == "Fem" or ending[0] in ("e", "i", "oj"):
            if ending[0] == "i" and stem[-1] in _HARD and not part.animate and not stem.endswith("ic"):
                yield stem[:-1] + _HARD[stem[-1]] + "a"
            yield stem + "a"
        if stem.endswith(("ij", "yj", "iej")):
            yield stem[:-1]
        if part.animate and _STEM_OF_NAME_IN_O.search(stem):
            yield stem.removesuffix("j") + "o" if stem.endswith("ij") else stem + "o"
        if part.gender == "Neut":
            yield stem + ("e" if stem.endswith((*PALATALS, "št")) else "o")
        if re.search(r"[^aeiou][cr]$|[^aeiourh]n$", stem):
            yield stem[:-1] + "a" + stem[-1]
        yield from (stem, stem + "a", stem + "o", stem + "e", stem + "i", stem[:-1] + "a" + stem[-1])
        if stem[-1] in _HARD:
            yield stem[:-1] + _HARD[stem[-1]] + "a"
    yield form


def _plural(part: Part, lemma: str) -> str:
    form = part.text
    candidates = plurals(part._replace(text=lemma)) if lemma else []
    for paradigm in (*candidates, *(paradigms(part._replace(text=lemma, lemma="")) if lemma else ())):
        if form in paradigm:
            return paradigm[0]
    stem = re.sub(r"(?<=..)(ima|ama|[aei])$", "", form)
    if stem == form:
        return form
    return re.sub(r"ac$", "c", stem) + "i" if part.gender == "Masc" else stem + ("e" if part.gender == "Fem" else "a")


def _adjective(part: Part, lemma: str) -> str:
    """The adjective in the nominative of its noun's gender and number."""
    stem = _ADJECTIVE_ENDING.sub("", part.text)
    if part.plural:
        return stem + {"Masc": "i", "Fem": "e", "Neut": "a"}[part.gender]
    if part.gender == "Fem":
        return stem + "a"
    if part.gender == "Neut":
        return stem + ("e" if stem.endswith(PALATALS[1:]) else "o")
    if stem == part.text:
        return stem
    if lemma in _DETERMINERS:
        return _cased_like(part.text, lemma)
    is_possessive = stem.endswith(("ov", "ev", "in")) and lemma.lower() == stem.lower() and not _is_plain(stem)
    return stem if is_possessive else stem + "i"


def _is_plain(stem: str) -> bool:
    return stem.lower() in ("nov", "fin", "gotov", "jedin", "lijev", "sirov", "surov", "nevin", "jeftin")
