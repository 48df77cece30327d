"""Reading JSON Lines, and JSON as other tools print it: indented, or as an array of documents."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from classla_coref.document import KINDS, Bridge, Document, Entity, Mention, MultiwordToken, Node, Sentence, in_order
from classla_coref.errors import FormatError
from classla_coref.formats.base import Chunk, check_nesting, check_size, whole
from classla_coref.formats.json.writer import VERSION
from classla_coref.formats.spans import HeadlessMention
from classla_coref.formats.trees import check_tree
from classla_coref.preparation.characters import normalize_word

_LEADING_ID = re.compile(r'\s*\{\s*"id"\s*:\s*"?([^"\\,}]{1,200})')
_BETWEEN_DOCUMENTS = re.compile(r"[\s,\[\]]*")
_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")
_TYPE_NAMES = {str: "a string", int: "a whole number", float: "a number", list: "a list", dict: "an object"}
_REQUIRED: Any = object()


def split(lines: Iterable[str]) -> Iterator[Chunk]:
    lines = iter(lines)
    first = True
    for number, line in enumerate(lines, 1):
        check_size(len(line))
        line = line.lstrip("\ufeff")
        if not (content := line.strip()):
            continue
        if first and (content[0] == "[" or (content[0] == "{" and content[-1] in "{,")):
            yield from _split_indented(next(whole(chain([line], lines))).text, number)
            return
        first = False
        yield _chunk(content, number)


def _split_indented(text: str, line: int) -> Iterator[Chunk]:
    decoder = json.JSONDecoder()
    counted = end = 0
    while (gap := _BETWEEN_DOCUMENTS.match(text, end)) and (start := gap.end()) < len(text):
        line += text.count("\n", counted, start)
        try:
            counted, end = start, decoder.raw_decode(text, start)[1]
        except ValueError, RecursionError:
            end = len(text)  # parsing will name the fault
        yield _chunk(text[start:end], line)


def _chunk(text: str, line: int) -> Chunk:
    id = _LEADING_ID.match(text)
    return Chunk(text, line, id[1].strip() if id else "")


def parse(chunk: Chunk) -> Document:
    try:
        data = json.loads(chunk.text)
        if _SURROGATE_ESCAPE.search(chunk.text):
            json.dumps(data, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        cause = f"not valid JSON: {error.msg.removesuffix(' at')} at column {error.colno}"
        raise FormatError(cause, chunk.line + error.lineno - 1) from None
    except UnicodeError:
        raise FormatError("a \\u escape is half of a surrogate pair", chunk.line) from None
    except ValueError, RecursionError:
        raise FormatError("the JSON is nested too deeply, or has too long a number", chunk.line) from None
    try:
        return from_dict(data)
    except FormatError as error:
        raise FormatError(str(error), chunk.line) from None


def from_dict(data: Any) -> Document:
    document = Document(text=_get(data, "text", str))
    if _get(data, "format_version", int, VERSION) > VERSION:
        raise FormatError(f"format_version {data['format_version']} is from a later release; upgrade classla_coref")
    document.extra = {k: v for k, v in data.items() if k not in ("text", "format_version", "sentences", "chains")}
    if isinstance(id := data.get("id"), str | None):
        document.id = document.extra.pop("id", None) or ""
    else:
        document.id = json.dumps(id)  # and it passes through as it was
    if "chains" in data or "format_version" in data:
        document.model = _get(data, "model", str, None)
        document.extra.pop("model", None)
        if isinstance(data.get("lang"), str):
            document.lang = document.extra.pop("lang")
    elif "model" in data:
        document.extra["input_model"] = document.extra.pop("model")
    for index, sentence in enumerate(_list(data, "sentences", dict)):
        document.sentences.append(_sentence(index, sentence, len(document.text)))
        _check_offsets(document.sentences[-1], document.text)
    document.entities = _entities(_list(data, "chains", dict), document)
    return document


def _get(data: Any, key: str, kind: type, default: Any = _REQUIRED) -> Any:
    if not isinstance(data, dict):
        raise FormatError(f'expected an object with the key "{key}"')
    value = data.get(key)
    if type(value) is kind or (kind is float and type(value) is int):
        return value
    if value is None and default is not _REQUIRED:
        return default
    if key not in data:
        raise FormatError(f'the key "{key}" is missing; this object has: {", ".join(data)[:200] or "no keys"}')
    raise FormatError(f'"{key}" must be {_TYPE_NAMES.get(kind, "true or false")}')


def _list(data: Any, key: str, kind: type) -> list[Any]:
    items = _get(data, key, list, [])
    if not all(type(item) is kind for item in items):
        raise FormatError(f'each item of "{key}" must be {_TYPE_NAMES[kind]}')
    return items


def _strings(data: Any, key: str) -> dict[str, Any]:
    items = _get(data, key, dict, {})
    if items and not all(isinstance(value, str | None) for value in items.values()):
        raise FormatError(f'the values of "{key}" must be strings')
    return items


def _at(items: list[Any], index: int, what: str) -> Any:
    if not 0 <= index < len(items):
        raise FormatError(f"there is no {what} {index}")
    return items[index]


def _sentence(index: int, data: Any, length: int) -> Sentence:
    words = [_node(index, id, word, length) for id, word in enumerate(_list(data, "words", dict), 1)]
    if not words or not all(word.form.strip() for word in words):
        raise FormatError(f"sentence {index} has no words, or a word without a form")
    check_tree(words)
    sentence = Sentence(words, [line if line[:1] == "#" else f"# {line}" for line in _list(data, "comments", str)])
    for item in _list(data, "empty_nodes", dict):
        node = _node(index, _get(item, "id", int), item, length)
        node.empty_index = _get(item, "empty_index", int)
        if not (0 <= node.id <= len(words) and node.empty_index > 0):
            raise FormatError(f"empty node {node.id}.{node.empty_index} is outside sentence {index}")
        sentence.empty_nodes.append(node)
    end = 0
    for item in _list(data, "multiword_tokens", dict):
        first, last, form = _get(item, "first", int), _get(item, "last", int), _get(item, "form", str)
        if not end < first < last <= len(words):
            raise FormatError(f"multi-word token {first}-{last} does not fit sentence {index}")
        end = last
        token = MultiwordToken(first, last, form, _strings(item, "misc"), _get(item, "feats", str, ""))
        sentence.multiword_tokens.append(token)
    return sentence


def _check_offsets(sentence: Sentence, text: str) -> None:
    """After an edit of `text`, the old words would silently stand in for it."""
    for token, words in sentence.tokens():
        shown = text[words[0].start_char : words[0].end_char]
        if shown != token.form and _letters(token.form) not in _letters(shown):
            raise FormatError(
                f'"text" has {shown[:40]!r} where sentence {words[0].sentence} has the word {token.form[:40]!r}; '
                'after an edit of the text, leave out "sentences" and "chains"'
            )


def _letters(word: str) -> str:
    return "".join(filter(str.isalnum, normalize_word(word)))


def _node(sentence: int, id: int, data: Any, length: int) -> Node:
    node = Node(sentence, id, _get(data, "form", str), head=_get(data, "head", int, None), misc=_strings(data, "misc"))
    for column in ("lemma", "upos", "xpos", "feats", "deprel", "deps"):
        setattr(node, column, _get(data, column, str, ""))
    node.start_char, node.end_char = _get(data, "start_char", int), _get(data, "end_char", int)
    if not 0 <= node.start_char <= node.end_char <= length:
        raise FormatError(f"the offsets of word {id} of sentence {sentence} are outside the text")
    return node


def _entities(chains: list[Any], document: Document) -> list[Entity]:
    nodes = {node.position: node for sentence in document.sentences for node in sentence.nodes} if chains else {}
    covered = 0

    def mention(data: Any) -> Mention:
        nonlocal covered
        found = _mention(data, nodes)
        covered += len(found.nodes)
        check_nesting(covered, len(nodes))
        return found

    entities = [
        Entity(
            [mention(item) for item in _list(data, "mentions", dict)],
            id=_get(data, "id", str, ""),
            name=_get(data, "name", str, None),
            type=_get(data, "type", str, None),
            aliases=_list(data, "aliases", str),
            is_named=_get(data, "is_named", bool, False),
            gender=_get(data, "gender", str, None),
        )
        for data in chains
    ]
    for entity, data in zip(entities, chains, strict=True):
        if not entity.mentions:
            raise FormatError("a chain has no mentions")
        entity.split_antecedents = [_at(entities, at, "chain") for at in _list(data, "split_antecedents", int)]
        for link in _list(data, "bridges", dict):
            at = _get(link, "mention", int, 0)
            antecedent, relation = (
                _at(entities, _get(link, "antecedent", int), "chain"),
                _get(link, "relation", str, ""),
            )
            entity.bridges.append(Bridge(antecedent, relation, _at(entity.mentions, at, "mention") if at else None))
    return in_order(entities)


def _mention(data: Any, nodes: dict[tuple[int, int, int], Node]) -> Mention:
    try:
        if "nodes" in data:
            span = [nodes[at] for at in sorted({tuple(at) for at in _list(data, "nodes", list)})]
            head = nodes[tuple(_list(data, "head_node", int))]
        else:
            sentence, start, end = (_get(data, key, int) for key in ("sentence", "start_word", "end_word"))
            span = [nodes[sentence, index + 1, 0] for index in range(start, end)]
            head = nodes[sentence, _get(data, "head", int) + 1, 0]
    except KeyError, TypeError:
        raise FormatError('a mention refers to words that are not in "sentences"') from None
    kind, score = _get(data, "kind", str, None), _get(data, "score", float, None)
    if head not in span or kind not in (None, *KINDS) or not 0 <= (score or 0) <= 1:
        raise FormatError(f"a mention needs a head among its words, a score from 0 to 1 and a kind among {KINDS}")
    extra = {key: value or "" for key, value in _strings(data, "extra").items()}
    return (HeadlessMention if data.get("head_is_guessed") else Mention)(tuple(span), head, kind, score, extra)
