"""Which words of a mention make its name: `Frane Barić` of `splitski liječnik Frane Barić`."""

from collections.abc import Sequence
from itertools import dropwhile

from classla_coref.document import Node
from classla_coref.languages.inflection import Inflector

MAX_NAME_WORDS = 12
MAX_DESCRIPTION_WORDS = 6
_IN_NAME = ("flat", "appos", "compound")


def relation(word: Node) -> str:
    return word.deprel.partition(":")[0]


def case_of(word: Node) -> str:
    return word.features.get("Case", "")


def is_capitalised(word: Node) -> bool:
    text = word.norm
    if text[0].isupper():
        return True
    return text[0].islower() and not text.islower() and word.upos != "ADJ"  # iPad, al-Assad


def opens_sentence(word: Node, sentence: Sequence[Node]) -> bool:
    """Whether the word would have a capital even if it were no name."""
    index = word.id - 2
    while index >= 0 and sentence[index].upos == "PUNCT" and word.id - index < 6:
        if sentence[index].form == ":" or (sentence[index].norm == '"' and word.upos != "PROPN" and index < 1):
            return True
        index -= 1
    return index < 0


def personal_name(words: list[Node], head: Node, sentence: Sequence[Node], inflector: Inflector) -> list[Node]:
    """The person's own name, without titles; nothing if the mention has none."""

    def is_name(word: Node) -> bool:
        if not is_capitalised(word) or word.upos in ("PRON", "DET", "VERB", "ADP") or inflector.is_title(word):
            return False
        if word.upos == "ADJ" and word is head and word.lemma.islower():
            return False  # `Božji`
        if is_attribute(word, words, inflector):
            return False
        return word.upos in ("PROPN", "X") or not opens_sentence(word, sentence)

    if head.form.endswith("."):  # `dr.`, which the parser often leaves unattached
        after = words[words.index(head) + 1 :]
        start = next((index for index, word in enumerate(after) if not word.form.endswith(".")), len(after))
        if start < len(after) and is_name(after[start]) and not (len(head.form) == 2 and head.form.isupper()):
            return _capitalised_run(after, start, inflector)
    titles = {head.id}
    for index, word in enumerate(words):
        is_attached = word is head or (word.head in titles and relation(word) in _IN_NAME)
        if word.head in titles and relation(word) in ("conj", *_IN_NAME):
            titles.add(word.id)
        if is_attached and is_name(word):
            start = index
            while start and _leads_name(words[start - 1], word, sentence):
                start -= 1
            return _less_employer(_capitalised_run(words, start, inflector), head, inflector)
    return _trailing_name(words[words.index(head) :], inflector)


def is_attribute(word: Node, words: list[Node], inflector: Inflector) -> bool:
    """`Milkin` in `Milkin otac`, which the tagger may take for a name."""
    following = words[words.index(word) + 1 :][:1]
    return any(noun.upos == "NOUN" and noun.norm.islower() for noun in following) and bool(inflector.owner(word))


def _trailing_name(words: list[Node], inflector: Inflector) -> list[Node]:
    """However the parser hangs it, a name ends the mention, in the title's case: `ministar iz Srbije Ivan Ivić`."""
    head, start = words[0], len(words)
    while start > 1 and is_capitalised(words[start - 1]):
        start -= 1
    run = _less_employer(words[start:], head, inflector)
    if case_of(head) == "Gen" and head.lemma in inflector.lexicon.relational:
        return []  # `sina Ane Babić`
    if case_of(head) != "Gen":
        run = list(dropwhile(lambda word: case_of(word) == "Gen", run))
    before = words[-len(run) - 1]
    if not run or not run[-1].norm[-1].islower() or (before is not head and before.upos in ("ADP", "ADJ")):
        return []
    return run if len(run) > 1 or case_of(run[0]) == case_of(head) != "Gen" else []


def _leads_name(word: Node, name: Node, sentence: Sequence[Node]) -> bool:
    """A first name that the parser made a dependent of the surname."""
    if word.head != name.id or not is_capitalised(word):
        return False
    return word.upos in ("PROPN", "X") or not opens_sentence(word, sentence)


def _less_employer(run: list[Node], head: Node, inflector: Inflector) -> list[Node]:
    """Drop `NBA` from `as NBA Vlade Divac`, and `Srbije` from `premijer Srbije Tadić`."""
    for index in reversed(range(len(run) - 1)):
        word, following = run[index : index + 2]
        letters = word.norm.split("-")[0]
        is_acronym = len(letters) > 1 and letters.isalpha() and letters.isupper() and not following.norm.isupper()
        is_genitive = word is not head and case_of(word) == "Gen" and case_of(head) == case_of(following) == "Nom"
        if is_acronym or (inflector.is_title(word) and index == 0) or (is_genitive and len(run) > 2):
            return run[index + 1 :]
    return run


def _capitalised_run(words: list[Node], start: int, inflector: Inflector) -> list[Node]:
    end = start + 1
    for index in range(start + 1, min(len(words), start + MAX_NAME_WORDS)):
        word = words[index]
        if is_capitalised(word):
            end = index + 1
        elif word.form == "." and len(words[index - 1].form) == 1:
            end = index + 1  # an initial
        elif word.norm not in inflector.lexicon.name_particles and word.form != "-":
            break
    return words[start:end]


def proper_name(
    words: list[Node], head: Node, sentence: Sequence[Node], inflector: Inflector
) -> tuple[list[Node], Node]:
    """The name of an organisation, place or thing, and the name's own head; no words if the mention has none."""

    def has_own_capital(word: Node) -> bool:
        if not is_capitalised(word):
            return False
        return word.upos == "PROPN" or word.norm[1:2].isupper() or not opens_sentence(word, sentence)

    position = words.index(head)
    modifiers = [word for word in _premodifiers(words, head) if not is_possessive(word)]
    own = next(
        (w for w in words[position:] if w.head == head.id and relation(w) in _IN_NAME and is_capitalised(w)), None
    )
    if (
        own
        and head.lemma in inflector.lexicon.descriptors
        and not any(w.upos != "PROPN" and not w.norm.isupper() and has_own_capital(w) for w in (head, *modifiers))
    ):
        return _own_name(words, own)
    if is_capitalised(head) and (has_own_capital(head) or own):
        start = position
        while start > position - len(modifiers) and (is_capitalised(words[start - 1]) or words[start - 1].form == "-"):
            start -= 1
        if start < position and head.upos == "PROPN" and not has_own_capital(words[start]):
            start += words[start].lemma.islower() and not inflector.is_adjective(words[start])
        if start == position and modifiers and modifiers[-1].lemma.startswith(inflector.lexicon.regions):
            start -= 1
        first = next((w for w in modifiers if has_own_capital(w) and w.upos == "ADJ"), words[start])
        return with_tail(words, min(start, words.index(first)), head), head
    first_word = next((word for word in modifiers if has_own_capital(word)), None)
    if own and modifiers and is_capitalised(modifiers[0]) and not first_word:
        first_word = modifiers[0]  # `Privredna banka Zagreb` at the start of a sentence
    if first_word:
        return with_tail(words, words.index(first_word), head), head
    return _own_name(words, own) if own else ([], head)


def _own_name(words: list[Node], own: Node) -> tuple[list[Node], Node]:
    """`Pliva` of `tvrtka Pliva`."""
    start = words.index(own)
    while start and words[start - 1].head == own.id and is_capitalised(words[start - 1]):
        start -= 1
    return with_tail(words, start, own), own


def description(words: list[Node], head: Node, inflector: Inflector) -> list[Node]:
    """A common noun with its adjectives and a short complement, less its determiners."""
    modifiers = list(dropwhile(lambda word: word.lemma in inflector.lexicon.determiners, _premodifiers(words, head)))
    start = words.index(modifiers[0] if modifiers else head)
    end = position = words.index(head) + 1
    inside = {head.id}
    for index in range(position, min(len(words), start + MAX_NAME_WORDS)):
        word = words[index]
        if _ends_phrase(word):
            break
        inside.add(word.id)
        is_whole = all(words[i].head in inside for i in range(position, index + 1))
        continues = index + 1 < len(words) and relation(words[index + 1]) in ("flat", "nummod", "nmod", "cc")
        if is_whole and not continues and index - start < MAX_DESCRIPTION_WORDS:
            end = index + 1
    return words[start:end]


def is_quantity(word: Node) -> bool:
    return word.upos == "NUM" or word.deprel in ("nummod", "nummod:gov", "det:numgov")


def is_possessive(word: Node) -> bool:
    return word.features.get("Poss") == "Yes"


def _premodifiers(words: list[Node], head: Node) -> list[Node]:
    """The unbroken row of adjectives, numerals and name words before the head."""
    start = position = words.index(head)
    while start and position - start < MAX_NAME_WORDS:
        word = words[start - 1]
        joins = start < position and start > 1 and (word.form == "-" or word.upos == "CCONJ")
        is_modifier = word.upos in ("ADJ", "NUM", "PROPN", "X") or is_quantity(word)
        if not is_modifier and not (joins and words[start - 2].upos in ("ADJ", "NUM")):
            break
        start -= 1
    return words[start:position]


def with_tail(words: list[Node], start: int, head: Node) -> list[Node]:
    """A name built on a common noun has complements (`Stranka pravde i razvitka`); others go on only in capitals."""
    position = words.index(head)
    end = position + 1
    is_open = head.upos == "NOUN" or (words[start] is not head and not is_capitalised(head))
    in_complement = False
    for index in range(position + 1, min(len(words), start + MAX_NAME_WORDS)):
        word = words[index]
        if _ends_phrase(word):
            break
        if word.upos == "ADP":
            # `za` and its like name a purpose; a capital after a preposition is most often an address.
            is_address = any(map(is_capitalised, words[index + 1 : index + 2]))
            if not is_open or (is_address and (in_complement or end - start > 2)):
                break
            in_complement = True
        if word.upos == "NOUN" and word.norm.islower() and _has_personal_name(word, words[index + 1 :]):
            return words[start : end if position > start else index + 1]  # `Demokratska stranka predsjednika Tadića`
        is_noun = word.upos == "NOUN" or (word.upos == "ADJ" and word is words[-1])
        if is_capitalised(word) or word.upos in ("NUM", "X") or (is_noun and (is_open or relation(word) == "flat")):
            end = index + 1
        elif not is_open and word.upos not in ("CCONJ", "PUNCT", "ADJ"):
            break
    return words[start:end]


def _ends_phrase(word: Node) -> bool:
    if word.upos == "PUNCT":
        return word.form not in ("-", ".", "&", "/")
    return word.upos in ("VERB", "AUX", "SCONJ", "PRON", "DET")


def _has_personal_name(title: Node, following: list[Node]) -> bool:
    return case_of(title) == "Gen" and len(following) > 1 and all(word.upos == "PROPN" for word in following[:2])
