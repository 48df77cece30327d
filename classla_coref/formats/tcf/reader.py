"""Reading TCF."""

import re
from dataclasses import dataclass

from classla_coref.document import Bridge, Document, Entity, Mention, Node, in_order
from classla_coref.errors import FormatError
from classla_coref.formats import attributes, markup
from classla_coref.formats.base import Chunk
from classla_coref.formats.markup import Tag
from classla_coref.formats.spans import span_head, span_mention
from classla_coref.formats.tokens import add_word, mark_spacing
from classla_coref.formats.trees import UPOS, check_tree, is_relation, ud_features

OURS = "classla_coref"  # names the tag sets that we write
SPLIT, BRIDGE = "split-antecedent", "bridge"


@dataclass(slots=True)
class Source:
    data: bytes  # in UTF-8
    layers: dict[str, tuple[int, int]]  # where each lies in the data
    end: int  # where </TextCorpus> begins
    token_ids: list[str]
    ids: set[str]  # all that are in use outside `references`


def parse(chunk: Chunk) -> Document:
    # The text has been decoded, so the encoding that it declares no longer holds.
    data = re.sub(r"""\A\s*(<\?xml[^>]*encoding\s*=\s*["'])[^"']*""", r"\1UTF-8", chunk.text).encode()
    root = markup.parse(data, "utf-8")
    corpus = root.first("TextCorpus")
    if root.tag != "D-Spin" or corpus is None:
        raise FormatError(f"expected TCF's <D-Spin> with a <TextCorpus>, found <{root.tag}>", root.line)
    layers = corpus.all("*")
    if not {"text", "tokens"} & {layer.tag for layer in layers}:
        raise FormatError("<TextCorpus> has neither <text> nor <tokens>", corpus.line)
    document = Document(text=corpus.findtext("text", ""), lang=corpus.get("lang"))
    words = _read_words(corpus, document)
    if words:
        _read_tags(corpus, words, document)
        _find_offsets(document)
    document.entities = _entities(corpus, words)
    ids = {tag.get("ID", "") for layer in layers if layer.tag != "references" for tag in layer.iter()}
    ends = [layer.start for layer in layers[1:]] + [corpus.end]
    places = {layer.tag: (layer.start, end) for layer, end in zip(layers, ends, strict=True)}
    document.source = Source(data, places, corpus.end, list(words), ids)
    return document


def _read_words(corpus: Tag, document: Document) -> dict[str, Node]:
    sentence_of = {id: tag for tag in corpus.all("sentences/sentence") for id in tag.need("tokenIDs").split()}
    words: dict[str, Node] = {}
    sentence, last = None, ""
    for token in corpus.all("tokens/token"):
        id, form = token.get("ID") or f"#{len(words)}", (token.text or "").strip()
        if id in words or not form:
            raise FormatError(f"token {id} is blank, or its ID is used twice", token.line)
        starts = sentence_of.get(id, sentence) is not sentence if sentence_of else last in (".", "?", "!")
        words[id] = add_word(document, form, starts_sentence=starts)
        sentence, last = sentence_of.get(id, sentence), form
    for tag in corpus.all("sentences/sentence"):
        _words(tag, "tokenIDs", words)
    return words


def _words(tag: Tag, attribute: str, words: dict[str, Node]) -> list[Node]:
    try:
        return sorted({words[id] for id in tag.need(attribute).split()}, key=lambda word: word.position)
    except KeyError as error:
        raise FormatError(f"<{tag.tag}> refers to the token {error}, which is not in <tokens>", tag.line) from None


def _read_tags(corpus: Tag, words: dict[str, Node], document: Document) -> None:
    for lemma in corpus.all("lemmas/lemma"):
        _words(lemma, "tokenIDs", words)[0].lemma = lemma.text or ""
    tags = {_words(tag, "tokenIDs", words)[0]: (tag.text or "").strip() for tag in corpus.all("POStags/tag")}
    universal = set(tags.values()) <= UPOS
    for word, tag in tags.items():
        word.upos, word.xpos = (tag, "") if universal else ("", tag)
    for analysis in corpus.all("morphology/analysis"):
        feats = "|".join(f"{f.get('name')}={f.text}" for f in analysis.all("tag/fs/f"))
        _words(analysis, "tokenIDs", words)[0].feats = ud_features(feats)

    # The resolver trusts a tree, so one in another scheme, or without UD's features, is better parsed anew.
    edges = corpus.all("depparsing/parse/dependency")
    if not (universal and any(word.feats for word in tags) and all(is_relation(e.get("func", "")) for e in edges)):
        return
    lines = {}
    for edge in edges:
        word = _words(edge, "depIDs", words)[0]
        governor = _words(edge, "govIDs", words)[0] if edge.get("govIDs") else None
        if governor and governor.sentence != word.sentence:
            raise FormatError("a dependency leads out of its sentence", edge.line)
        word.head, word.deprel, lines[word] = governor.id if governor else 0, edge.need("func"), edge.line
    for sentence in document.sentences:
        check_tree(sentence.words, [lines.get(word, corpus.line) for word in sentence.words])


def _find_offsets(document: Document) -> None:
    """By searching, as tools disagree on what `start` counts. Tokens not in the text make their own."""
    end = 0
    for word in document.words():
        start = document.text.find(word.form, end)
        if start < 0 or any(map(str.isalnum, document.text[end:start])):
            document.build_text()
            return
        word.start_char, word.end_char = start, (end := start + len(word.form))
    mark_spacing(document)


def _entities(corpus: Tag, words: dict[str, Node]) -> list[Entity]:
    ours = any(layer.get("extrefs") == OURS for layer in corpus.all("references"))
    entities = []
    owners: dict[str, Entity] = {}
    links: list[tuple[Tag, Entity, Mention]] = []
    for tag in corpus.all("references/entity"):
        entity = Entity([])
        for reference in tag.all("reference"):
            nodes = _words(reference, "tokenIDs", words)
            heads = _words(reference, "mintokIDs", words) if reference.get("mintokIDs", "").strip() else []
            heads = [head for head in heads if head in nodes]
            mention = span_mention(nodes, span_head(heads) if 0 < len(heads) < len(nodes) else None)
            attributes.apply(attributes.unpack_label(reference.get("type", "")), entity, mention)
            entity.mentions.append(mention)
            owners[reference.get("ID", "")] = entity
            if reference.get("rel", "").partition(":")[0] in (SPLIT, BRIDGE):
                links.append((reference, entity, mention))
        if entity.mentions:
            entities.append(entity)
            for extref in tag.all("extref") if ours else ():
                attributes.apply(attributes.unpack(extref.get("refid", "")), entity, entity.mentions[0])
    entities = in_order(entities)
    for reference, entity, mention in links:
        link, _, relation = reference.need("rel").partition(":")
        for target in reference.need("target").split():
            if target not in owners:
                raise FormatError(f"the target {target} is not a reference", reference.line)
            if link == SPLIT:
                entity.split_antecedents.append(owners[target])
            else:
                entity.bridges.append(
                    Bridge(owners[target], relation, None if mention is entity.mentions[0] else mention)
                )
    return entities
