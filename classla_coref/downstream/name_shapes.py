"""Which words of a name change with its case, and in what gender and number."""

from classla_coref.document import Entity, Node
from classla_coref.downstream.name_spans import Span, noun_of
from classla_coref.downstream.name_words import case_of, is_capitalised, relation
from classla_coref.languages.inflection import Inflector, Part, Role

Shapes = dict[Node, Part]  # parts as yet without their text


def declining_words(span: Span, entity: Entity, inflector: Inflector) -> Shapes:
    """Every word of a person's name; elsewhere the head, its conjuncts, and the adjectives and names of each."""
    if span.is_personal_name:
        return _personal_name(span, entity, inflector)
    shapes: Shapes = {}
    if span.is_counted:
        return shapes
    for noun in (span.head, *conjuncts(span, inflector)):
        shape = _noun(noun, entity, inflector)
        is_adjective = noun.upos == "ADJ" and not is_capitalised(noun)
        shapes[noun] = shape._replace(role=Role.ADJECTIVE) if is_adjective else shape
        position = span.words.index(noun)
        for index in reversed(range(position)):
            word = span.words[index]
            if word in shapes or word.upos in ("NOUN", "ADP"):
                break
            is_modifier = word.upos in ("DET", "NUM") or inflector.is_adjective(word)
            is_modifier = is_modifier or (noun.upos == "NOUN" and bool(inflector.owner(word)))
            if is_modifier and word.norm[-1].islower() and span.words[index + 1].form != "-":
                shapes[word] = shape._replace(role=Role.ADJECTIVE, lemma="")
        names = _names_after(span.words[position + 1 :], noun)
        if names and noun.lemma.lower() not in inflector.lexicon.relational:
            _add_names(shapes, noun, names, span, entity, inflector)
    return shapes


def conjuncts(span: Span, inflector: Inflector) -> list[Node]:
    """The later members of a coordination. The parser joins `Bosna i Hercegovina` flat, so only the `i` tells."""
    position = span.words.index(span.head)
    first = {word.id for word in span.words[: position + 1]}
    found = []
    for before, word in zip(span.words[position:], span.words[position + 1 :], strict=False):
        is_conjunct = word.head in first and relation(word) == "conj" and word.upos != "ADJ"
        if is_conjunct or (before.upos == "CCONJ" and relation(before) == "flat" and span.head.upos == "PROPN"):
            found.append(noun_of(span.words, word, inflector))
    return found


def _personal_name(span: Span, entity: Entity, inflector: Inflector) -> Shapes:
    gender = entity.gender or span.head.features.get("Gender")
    shape = Part("", Role.PERSONAL_NAME, "Fem" if gender == "Fem" else "Masc", animate=True)
    shapes = {
        word: shape
        for word, following in zip(span.words, [*span.words[1:], None], strict=True)
        if is_capitalised(word) and not (following and following.form in ("-", "."))
    }
    if span.head.lemma.lower() in inflector.lexicon.honorifics and len(span.words) == 2:
        shapes[span.head] = shape._replace(role=Role.NOUN)
    return shapes


def _noun(word: Node, entity: Entity, inflector: Inflector) -> Part:
    if inflector.is_collective(word):
        return Part("", Role.NOUN, "Fem", animate=True)
    features = word.features
    gender = features.get("Gender", "")
    plural = features.get("Number") == "Plur" and entity.type != "person"
    # A group in the singular is `narod` or `tim`, which are inanimate, unless it is one of `Marko i brat`.
    is_member = entity.type == "group" and any(mention.kind == "coordination" for mention in entity.mentions[:10])
    animate = entity.type == "person" or is_member or features.get("Animacy") == "Anim"
    role = Role.PERSONAL_NAME if entity.type == "group" and word.upos == "PROPN" and not plural else Role.NOUN
    return Part("", role, gender if gender in ("Fem", "Neut") else "Masc", plural, animate, word.lemma * plural)


def _names_after(words: list[Node], noun: Node) -> list[Node]:
    names = []
    for word in words:
        is_joined = relation(word) in ("flat", "appos") or (relation(word) == "amod" and word.head == noun.id)
        if word.upos == "CCONJ" or not (is_joined or word.form == "-"):
            break
        if word.norm[-1].isalpha():
            names.append(word)
    return names


def _add_names(shapes: Shapes, noun: Node, names: list[Node], span: Span, entity: Entity, inflector: Inflector) -> None:
    """Both words decline in `Republika Hrvatska`, the first in `dvorac Bran`, the last in `Red Bull`."""
    shape, last = shapes[noun], names[-1]
    rhymes = len(names) == 1 and last.norm[-1] == noun.norm[-1]
    if relation(last) == "amod":
        shapes[last] = shape._replace(role=Role.ADJECTIVE)
    elif is_capitalised(last) and (entity.type == "group" or (entity.type is None and noun.upos == "PROPN")):
        person = _noun(names[0] if noun.upos == "NOUN" else noun, entity, inflector)._replace(
            role=Role.PERSONAL_NAME, animate=True
        )
        shapes.update(dict.fromkeys([] if shape.plural else names, person))
    elif noun.lemma.lower() in inflector.lexicon.classifiers:
        if len(names) == 1 and (span.case != "Nom" or rhymes or shape.gender == "Masc"):
            shapes[last] = _noun(last, entity, inflector)
    elif noun.upos == "X" or (noun.upos != "NOUN" and noun.norm == noun.lemma):
        if not (rhymes and shape.gender == "Fem"):  # `Banja Luka`
            del shapes[noun]
        shapes[last] = _noun(last, entity, inflector)
    elif noun.upos != "NOUN" and case_of(last) == span.case and is_capitalised(last):
        shapes[last] = _noun(last, entity, inflector)
