"""Writing CoNLL-U that passes the UD validator at level 2, whatever the document came from.

The validator wants DEPS in every sentence of a file once one has an empty node, and documents are written one at a
time, so DEPS is always filled in.
"""

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace

from classla_coref.document import Document, Misc, MultiwordToken, Node, Sentence
from classla_coref.formats import corefud
from classla_coref.formats.conllu.reader import PLACEHOLDER, Opening, placeholder_edge
from classla_coref.formats.trees import UPOS, is_relation, ud_features
from classla_coref.formats.zeros import with_empty_nodes


def write(document: Document, number: int = 1) -> str:
    document = with_empty_nodes(document)
    document = replace(document, entities=corefud.allowed(document.entities)[0])
    coreference = corefud.encode(document, f"d{number}" if number > 1 else "")
    opening = document.source if isinstance(document.source, Opening) else None
    lines: list[str] = []
    for index, sentence in enumerate(document.sentences):
        comments = _comments(sentence, f"d{number}-s{index + 1}")
        if index == 0:
            at = opening.comments_before if opening else 0
            comments[at:at] = _newdoc(document.id or f"d{number}", opening), corefud.HEADER
        following = document.sentences[index + 1].comments if index + 1 < len(document.sentences) else None
        if opening is None and (following is None or any(line.startswith("# newpar") for line in following)):
            sentence, coreference = _with_final_space(sentence, coreference)
        _add_sentence(sentence, comments, coreference, lines)
    return unicodedata.normalize("NFC", "\n".join([*lines, ""])) if lines else ""


def dropped(document: Document) -> set[str]:
    lost = corefud.allowed(with_empty_nodes(document).entities)[1]
    if document.extra.keys() - {"id"}:
        lost.add("other JSON keys")
    for word in document.words():
        if (word.deprel and not is_relation(word.deprel)) or (word.upos and word.upos not in UPOS):
            lost.add("tags and relations that are not UD's")
        if word.feats and len(ud_features(word.feats)) != len(word.feats):
            lost.add("features that are not UD's")
    return lost


def distinct_ids(documents: Iterable[Document]) -> Iterator[Document]:
    """For documents from several files that go into one: ids need be unique only in the file they came from."""
    sentence_ids: set[str] = set()
    entity_ids: set[str] = set()
    for number, document in enumerate(documents, 1):
        for sentence in document.sentences:
            id = sentence.comment("sent_id")
            if id in sentence_ids:
                sentence.comments = [
                    f"# sent_id = d{number}-{id}" if line[1:].partition("=")[0].strip() == "sent_id" else line
                    for line in sentence.comments
                ]
            elif id:
                sentence_ids.add(id)
        own = {entity.id for entity in document.entities}
        if own & entity_ids:
            for entity in document.entities:
                entity.id = ""
        entity_ids |= own
        if document.sentences:
            *_, (last, _) = document.sentences[-1].tokens()
            last.misc.pop("SpaceAfter", None)
        yield document


def _newdoc(id: str, opening: Opening | None) -> str:
    if opening and opening.newdoc and opening.id in ("", id):
        return opening.newdoc
    return f"# newdoc id = {_cell(id)}"


def _comments(sentence: Sentence, id: str) -> list[str]:
    comments = [line if line.isprintable() else " ".join(line.splitlines()) for line in sentence.comments]
    if sentence.comment("sent_id") is None:
        comments.append(f"# sent_id = {id}")
    if sentence.comment("text") is None:
        spaced = (_cell(t.form) + ("" if t.misc.get("SpaceAfter") == "No" else " ") for t, _ in sentence.tokens())
        comments.append(f"# text = {''.join(spaced).rstrip()}")
    return comments


def _with_final_space(sentence: Sentence, coreference: dict[Node, Misc]) -> tuple[Sentence, dict[Node, Misc]]:
    """The validator refuses SpaceAfter=No at the end of a paragraph."""
    *_, (token, _) = sentence.tokens()
    if "SpaceAfter" not in token.misc:
        return sentence, coreference
    misc = {key: value for key, value in token.misc.items() if key != "SpaceAfter"}
    if isinstance(token, MultiwordToken):
        tokens = [*sentence.multiword_tokens[:-1], replace(token, misc=misc)]
        return replace(sentence, multiword_tokens=tokens), coreference
    word = replace(token, misc=misc)
    coreference[word] = coreference.get(token, {})
    return replace(sentence, words=[*sentence.words[:-1], word]), coreference


def _add_sentence(sentence: Sentence, comments: list[str], coreference: dict[Node, Misc], lines: list[str]) -> None:
    has_tree = all(word.head is not None for word in sentence.words)
    lines += comments if has_tree else [*comments, PLACEHOLDER]
    tokens = {token.first: token for token in sentence.multiword_tokens}
    root = 0
    for node in sentence.nodes:
        if node.empty_index:
            id, edge = f"{node.id}.{node.empty_index}", "_\t_"
            upos, deps = node.upos or "_", node.deps or f"{sentence.governor(node).id}:dep"
        else:
            if token := tokens.get(node.id):
                columns = f"{token.first}-{token.last}\t{_cell(token.form)}\t_\t_\t_\t{token.feats or '_'}"
                lines.append(f"{columns}\t_\t_\t_\t{_misc(token.misc, None)}")
            head, deprel = (node.head, node.deprel) if has_tree else placeholder_edge(node)
            if head == 0:
                head, deprel = (root, "parataxis") if root else (0, "root")
                root = root or node.id
            elif not is_relation(deprel):
                deprel = "dep"
            id, edge = str(node.id), f"{head}\t{deprel}"
            upos, deps = node.upos if node.upos in UPOS else "X", (has_tree and node.deps) or f"{head}:{deprel}"
        misc = _misc(node.misc, coreference.get(node))
        tags = f"{upos}\t{''.join(node.xpos.split()) or '_'}\t{ud_features(node.feats) or '_'}"
        lines.append(f"{id}\t{_cell(node.form)}\t{_cell(node.lemma)}\t{tags}\t{edge}\t{deps}\t{misc}")
    lines.append("")


def _cell(text: str) -> str:
    if text.isalnum():
        return text
    return (text if text.isprintable() and " " not in text else " ".join(text.split())) or "_"


def _misc(misc: Misc, coreference: Misc | None) -> str:
    if not misc and not coreference:
        return "_"
    items = [key if value is None else f"{key}={value}" for key, value in misc.items()]
    for key, value in (coreference or {}).items():
        # Where an alphabetical MISC would have it, without moving the user's items.
        at = next((at for at, item in enumerate(items) if item.lower() > key.lower()), len(items))
        items.insert(at, f"{key}={value}")
    return _cell("|".join(items))
