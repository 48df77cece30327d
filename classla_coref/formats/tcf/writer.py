"""Writing TCF."""

from classla_coref.document import Document, Entity, Mention, Node
from classla_coref.errors import CorefError
from classla_coref.formats import attributes, losses, markup
from classla_coref.formats.markup import element, lines
from classla_coref.formats.spans import HeadlessMention
from classla_coref.formats.tcf.reader import BRIDGE, OURS, SPLIT, Source
from classla_coref.formats.tokens import text_with_ranges
from classla_coref.formats.zeros import on_words

_NAMESPACE = "http://www.dspin.de/data"
_CORPUS = f"{_NAMESPACE}/textcorpus"
_OF_COREFERENCE = "names", "types", "kinds", "heads", "mention attributes", "discontinuous parts", "Bridge", "SplitAnte"
_OF_WORDS = "lemmas", "tags", "features", "trees", "spacing", "paragraphs"

Layers = dict[str, tuple[dict[str, str | None], list[str]]]  # by name: the attributes and the children


def write(document: Document, number: int = 1) -> str:
    if isinstance(document.source, Source):
        return _into_source(document, document.source)
    ids = {word: f"t_{at}" for at, word in enumerate(document.words())}
    layers = _word_layers(document, ids, "") | _reference_layer(document, ids, "")
    body = [element("text", {}, markup.text(text_with_ranges(document)[0])), *_rendered(layers, None)]
    parts = [
        element("MetaData", {"xmlns": f"{_NAMESPACE}/metadata"}),
        element("TextCorpus", {"xmlns": _CORPUS, "lang": document.lang or "hr"}, lines(body, 1)),
    ]
    return f"{markup.DECLARATION}\n{element('D-Spin', {'xmlns': _NAMESPACE, 'version': '5'}, lines(parts))}\n"


def dropped(document: Document) -> set[str]:
    lost = losses.all_but(*_OF_COREFERENCE, *_OF_WORDS)(document)
    for entity in document.entities:
        held = sum(len(targets) for _, targets in _links(entity).values())
        if held < len(entity.bridges) + len(entity.split_antecedents):
            lost.add("a mention's second kind of link")
    return lost


def _into_source(document: Document, source: Source) -> str:
    prefix = ""
    while any(id.startswith(tuple(f"{prefix}{kind}_" for kind in _made(source))) for id in source.ids):
        prefix += "c"
    words = list(document.words())
    if source.token_ids:
        if len(words) != len(source.token_ids) or any(id[0] == "#" for id in source.token_ids):
            raise CorefError("each <token> needs an ID for the references to point to")
        ids, layers = dict(zip(words, source.token_ids, strict=True)), {}
    else:
        ids = {word: f"{prefix}t_{at}" for at, word in enumerate(words)}
        layers = _word_layers(document, ids, prefix)
    layers |= _reference_layer(document, ids, prefix)
    # A layer that we replace can only be `references`, or one that was empty for want of tokens.
    kept, copied = [], 0
    for start, end in sorted(source.layers[name] for name in layers if name in source.layers):
        kept.append(source.data[copied:start])
        copied = end
    head = b"".join([*kept, source.data[copied : source.end]]).decode().rstrip()
    return head + lines(_rendered(layers, _CORPUS), 1) + source.data[source.end :].decode()


def _made(source: Source) -> tuple[str, ...]:
    return ("e", "rc") if source.token_ids else ("e", "rc", "t", "s")


def _rendered(layers: Layers, namespace: str | None) -> list[str]:
    return [
        element(name, {"xmlns": namespace} | found, lines(children, 2)) for name, (found, children) in layers.items()
    ]


def _word_layers(document: Document, ids: dict[Node, str], prefix: str) -> Layers:
    def layer(name: str, values: dict[Node, str]) -> list[str]:
        return [element(name, {"tokenIDs": ids[word]}, value) for word, value in values.items() if value]

    sentences = [
        element("sentence", {"ID": f"{prefix}s_{at}", "tokenIDs": " ".join(ids[word] for word in sentence.words)})
        for at, sentence in enumerate(document.sentences)
    ]
    parses = [
        element("parse", {}, lines([_dependency(word, sentence.words, ids) for word in sentence.words], 3))
        for sentence in document.sentences
        if all(word.head is not None for word in sentence.words)
    ]
    universal = any(word.upos for word in ids)
    layers: Layers = {
        "tokens": ({}, [element("token", {"ID": id}, markup.text(word.form)) for word, id in ids.items()]),
        "sentences": ({}, sentences),
        "lemmas": ({}, layer("lemma", {word: markup.text(word.lemma) for word in ids})),
        "POStags": (
            {"tagset": "UD" if universal else "unknown"},
            layer("tag", {word: markup.text(word.upos if universal else word.xpos) for word in ids}),
        ),
        "morphology": ({}, layer("analysis", {word: _features(word) for word in ids if word.feats})),
        "depparsing": ({"tagset": "UD", "multigovs": "false", "emptytoks": "false"}, parses),
    }
    return {name: found for name, found in layers.items() if found[1]}


def _features(word: Node) -> str:
    features = "".join(element("f", {"name": name}, markup.text(value)) for name, value in word.features.items())
    return f"<tag><fs>{features}</fs></tag>"


def _dependency(word: Node, words: list[Node], ids: dict[Node, str]) -> str:
    governor = ids[words[word.head - 1]] if word.head else None
    return element("dependency", {"govIDs": governor, "depIDs": ids[word], "func": word.deprel})


def _reference_layer(document: Document, tokens: dict[Node, str], prefix: str) -> Layers:
    entities = on_words(document, gaps=True)
    ids = {m: f"{prefix}rc_{at}" for at, m in enumerate(m for entity in entities for m in entity.mentions)}
    children = []
    for number, entity in enumerate(entities):
        known = attributes.pack(attributes.of_entity(entity))
        parts = [element("extref", {"refid": known})] if known else []
        links = _links(entity)
        for before, mention in zip([None, *entity.mentions], entity.mentions, strict=False):
            rel, targets = links.get(mention) or (("anaphoric", [before]) if before else (None, []))
            heads = mention.nodes if isinstance(mention, HeadlessMention) else [mention.head]
            reference = {
                "ID": ids[mention],
                "tokenIDs": " ".join(tokens[word] for word in mention.nodes),
                "mintokIDs": " ".join(tokens[word] for word in heads),
                "type": attributes.label(attributes.of_mention(mention)),
                "rel": rel,
                "target": " ".join(ids[target] for target in targets),
            }
            parts.append(element("reference", reference))
        children.append(element("entity", {"ID": f"{prefix}e_{number}"}, lines(parts, 3)))
    return {"references": ({"typetagset": OURS, "reltagset": OURS, "extrefs": OURS}, children)}


def _links(entity: Entity) -> dict[Mention, tuple[str, list[Mention]]]:
    """A reference has one `rel`, so a mention keeps its first kind of link."""
    first = entity.mentions[0]
    wanted = [(first, SPLIT, part) for part in entity.split_antecedents] + [
        (bridge.mention or first, f"{BRIDGE}:{bridge.relation}".rstrip(":"), bridge.antecedent)
        for bridge in entity.bridges
    ]
    links: dict[Mention, tuple[str, list[Mention]]] = {}
    for mention, rel, antecedent in wanted:
        if links.setdefault(mention, (rel, []))[0] == rel:
            links[mention][1].append(antecedent.mentions[0])
    return links
