"""From CorefUD's brackets to entities."""

import re
from dataclasses import dataclass, field
from urllib.parse import unquote

from classla_coref.document import Bridge, Document, Entity, Node, in_order
from classla_coref.errors import FormatError
from classla_coref.formats import attributes
from classla_coref.formats.base import check_nesting
from classla_coref.formats.corefud.fields import FIELDS, TYPE_OF_ETYPE
from classla_coref.formats.spans import span_mention

_BRACKET = re.compile(r"\(([^()]+)(\))?|([^()]+)\)|(.)")
_PART = re.compile(r"(.+)\[([0-9]{1,4})/([0-9]{1,4})\]")
_LINK = re.compile(r"([^<:]+)<([^<:]+)(?::(.*))?")


@dataclass(slots=True)
class _Unfinished:
    id: str
    fields: dict[str, str]
    line: int | None
    parts: int = 1
    parts_done: int = 0
    nodes: list[Node] = field(default_factory=list)


class Decoder:
    """Takes a document's nodes in order, and removes the coreference keys from their MISC."""

    def __init__(self, fields: str = FIELDS) -> None:
        self.declare(fields)
        self._entities: dict[str, Entity] = {}
        self._links: list[tuple[str, str, Node, int | None]] = []

    def declare(self, fields: str) -> None:
        """Follow a `# global.Entity` line."""
        self._fields = ["eid" if name == "GRP" else name for name in fields.split("-")]

    def read_sentence(self, nodes: list[Node], lines: list[int] | None = None) -> None:
        opened: dict[str, list[tuple[_Unfinished, int]]] = {}
        between_parts: dict[str, list[_Unfinished]] = {}
        covered = 0
        for place, node in enumerate(nodes):
            if not node.misc:
                continue
            line = lines[place] if lines else None
            for key in ("Bridge", "SplitAnte"):
                if key in node.misc:
                    self._links.append((key, node.misc.pop(key) or "", node, line))
            value = node.misc.pop("Entity", None)
            for opening, closes, label, stray in _BRACKET.findall(value) if value else ():
                if stray:
                    raise FormatError(f"Entity={value} is not a run of '(fields', '(fields)' and 'id)'", line)
                if opening:
                    label, mention = self._open(opening, between_parts, line)
                    opened.setdefault(label, []).append((mention, place))
                    if not closes:
                        continue
                if not opened.get(label):
                    raise FormatError(f"'{label})' closes a mention that is not open in this sentence", line)
                mention, start = opened[label].pop()
                covered += place + 1 - start
                check_nesting(covered, len(nodes), line)
                mention.nodes += nodes[start : place + 1]
                mention.parts_done += 1
                if mention.parts_done < mention.parts:
                    between_parts.setdefault(mention.id, []).append(mention)
                else:
                    self._add(mention)
        for stack in opened.values():
            for mention, _ in stack:
                raise FormatError(f"a mention of {mention.id} is not closed in its sentence", mention.line)
        for waiting in between_parts.values():
            for mention in waiting:
                raise FormatError(f"a mention of {mention.id} lacks part {mention.parts_done + 1}", mention.line)

    def entities(self) -> list[Entity]:
        entities = in_order(list(self._entities.values()))
        starting = {(e, m.nodes[0]): m for e in entities for m in reversed(e.mentions)} if self._links else {}
        for key, value, node, line in self._links:
            for link in value.split(","):
                match = _LINK.fullmatch(link)
                if not match or not all(id in self._entities for id in match.group(1, 2)):
                    raise FormatError(f"{key}={link} must link two entities of this document, as in e1<e2", line)
                antecedent, entity = self._entities[match[1]], self._entities[match[2]]
                if key == "Bridge":
                    mention = starting.get((entity, node))
                    at = None if mention is entity.mentions[0] else mention
                    entity.bridges.append(Bridge(antecedent, match[3] or "", at))
                elif antecedent not in entity.split_antecedents:
                    entity.split_antecedents.append(antecedent)
        return entities

    def _open(self, text: str, waiting: dict[str, list[_Unfinished]], line: int | None) -> tuple[str, _Unfinished]:
        fields = dict(zip(self._fields, text.split("-", len(self._fields) - 1), strict=False))
        label = fields.pop("eid", "")
        if not label:
            raise FormatError(f"'({text}' has no entity id; `# global.Entity` must declare an eid field", line)
        match = _PART.fullmatch(label) if label[-1] == "]" else None
        if not match:
            return label, _Unfinished(label, fields, line)
        id, part, parts = match[1], int(match[2]), int(match[3])
        if part == 1:
            return label, _Unfinished(id, fields, line, parts)
        for mention in reversed(waiting.get(id, [])):
            if (mention.parts_done + 1, mention.parts) == (part, parts):
                waiting[id].remove(mention)
                return label, mention
        raise FormatError(f"{label} comes without the part before it", line)

    def _add(self, found: _Unfinished) -> None:
        fields, nodes = found.fields, found.nodes
        head = fields.pop("head", "")
        if head and not (head.isdecimal() and len(head) < 9 and 0 < int(head) <= len(nodes)):
            raise FormatError(f"head '{head}' is no place in a mention of {len(nodes)} nodes", found.line)
        mention = span_mention(nodes, nodes[int(head) - 1] if head else None)
        entity = self._entities.get(found.id) or self._entities.setdefault(found.id, Entity([], found.id))
        entity.mentions.append(mention)
        if (etype := fields.pop("etype", "")) and entity.type is None:
            entity.type = TYPE_OF_ETYPE.get(etype, etype)
        if other := fields.pop("other", ""):
            attributes.apply(attributes.unpack(other), entity, mention)
        if fields:
            mention.extra.update((name, unquote(value)) for name, value in fields.items() if value)


def decode(document: Document) -> None:
    """Move the coreference keys from the nodes' MISC into `document.entities`."""
    decoder = Decoder()
    for sentence in document.sentences:
        decoder.read_sentence(sentence.nodes)
    document.entities = decoder.entities()
