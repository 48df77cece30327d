"""Writing a document as part of a plain MMAX2 project."""

from classla_coref.document import TYPES, Document, Entity, Mention, Node
from classla_coref.formats import attributes, losses, markup
from classla_coref.formats.markup import DECLARATION, element, lines
from classla_coref.formats.mmax2.project import NAMESPACES, shared_files
from classla_coref.formats.spans import HeadlessMention, runs
from classla_coref.formats.zeros import on_words

dropped = losses.all_but(
    *("names", "types", "kinds", "heads", "mention attributes", "discontinuous parts", "Bridge", "SplitAnte"),
    *("lemmas", "spacing", "paragraphs"),
)


def write_files(document: Document, stem: str) -> dict[str, str]:
    """The `.mmax` file comes last: once it is there, the rest is."""
    numbers = {word: number for number, word in enumerate(document.words(), 1)}
    sentences: list[dict[str, str | None]] = [
        {"id": f"markable_{number}", "span": _span(sentence.words, numbers)}
        for number, sentence in enumerate(document.sentences, 1)
    ]
    project = element("mmax_project", {}, lines([element("words", {}, markup.text(f"{stem}_words.xml"))]))
    return shared_files() | {
        f"Basedata/{stem}_words.xml": _file("words", None, _words(document, numbers)),
        f"Markables/{stem}_sentence_level.xml": _level("sentences", sentences),
        f"Markables/{stem}_coref_level.xml": _level("coref", _markables(on_words(document, gaps=True), numbers)),
        f"{stem}.mmax": f"{DECLARATION}\n{project}\n",
    }


def _file(root: str, namespace: str | None, children: list[str]) -> str:
    body = element(root, {"xmlns": namespace}, lines(children))
    return f'{DECLARATION}\n<!DOCTYPE {root} SYSTEM "{root}.dtd">\n{body}\n'


def _level(name: str, markables: list[dict[str, str | None]]) -> str:
    children = [element("markable", markable | {"mmax_level": name}) for markable in markables]
    return _file("markables", f"{NAMESPACES}/{name}", children)


def _words(document: Document, numbers: dict[Node, int]) -> list[str]:
    starts = (s.words[0] for s in document.sentences if any(line.startswith("# newpar") for line in s.comments))
    paragraph_ends = {numbers[word] - 1 for word in starts}
    elements = []
    end = None
    for word, number in numbers.items():
        values = {
            "id": f"word_{number}",
            "base": word.lemma,
            "hasNps": "true" if word.start_char == end else None,
            "lastInPar": "true" if number in paragraph_ends else None,
        }
        elements.append(element("word", values, markup.text(word.form)))
        end = word.end_char
    return elements


def _span(words: list[Node] | tuple[Node, ...], numbers: dict[Node, int]) -> str:
    parts = runs(numbers[word] for word in words)
    return ",".join(f"word_{first}" + (f"..word_{last}" if last > first else "") for first, last in parts)


def _markables(entities: list[Entity], numbers: dict[Node, int]) -> list[dict[str, str | None]]:
    ids = {m: f"markable_{at}" for at, m in enumerate((m for entity in entities for m in entity.mentions), 1)}
    markables = []
    for number, entity in enumerate(entities):
        first = entity.mentions[0]
        for mention in entity.mentions:
            bridges = [bridge for bridge in entity.bridges if (bridge.mention or first) is mention]
            parts = entity.split_antecedents if mention is first else []
            markables.append(
                {
                    "id": ids[mention],
                    "span": _span(mention.nodes, numbers),
                    "coref_class": f"set_{number}" if len(entity.mentions) > 1 else "empty",
                    "head_word": None if isinstance(mention, HeadlessMention) else f"word_{numbers[mention.head]}",
                    "bridging_antecedent": ";".join(ids[b.antecedent.mentions[0]] for b in bridges) or "empty",
                    "bridging_relation": ";".join(bridge.relation for bridge in bridges),
                    "split_antecedents": ";".join(ids[part.mentions[0]] for part in parts) or "empty",
                    **_described(entity, mention),
                }
            )
    return markables


def _described(entity: Entity, mention: Mention) -> dict[str, str | None]:
    """The entity is described on its first mention, so that an annotator has one place to correct."""
    known = dict(attributes.of_entity(entity)) if mention is entity.mentions[0] else {}
    return {
        "kind": mention.kind or "none",
        "entity_type": known.pop("type", "none") if entity.type in TYPES else "none",
        "entity_name": known.pop("name", None),
        "other": attributes.label([*known.items(), *mention.extra.items()]),
    }
