"""Reading an MMAX2 document."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from classla_coref.document import Bridge, Document, Entity, Mention, Node, in_order
from classla_coref.errors import CorefError, FormatError
from classla_coref.formats import attributes, markup
from classla_coref.formats.base import Chunk, check_nesting, check_size
from classla_coref.formats.markup import Tag
from classla_coref.formats.spans import span_mention
from classla_coref.formats.tokens import add_word

_UNSET = ("", "empty", "none", "not_set")
_CHAIN = ("coref_class", "coref_set", "coref_chain", "mention_group")
_BRIDGES = ("bridging_antecedent", "near_identity", "indirect_", "supporting_", "excluding_")
_RELATION = ("bridging_relation", "ante_sub_bridging")
_PAIRS = {"kind": "kind", "entity_type": "type", "entity_name": "name", "dominant": "name"}
_STRUCTURE = ("id", "span", "mmax_level", "head_word", "mention_head", "split_antecedents", *_CHAIN, *_RELATION)


def parse(chunk: Chunk) -> Document:
    if chunk.path in ("", "-"):
        raise CorefError("an mmax2 document is several files; give the path of its .mmax file or its folder")
    project = markup.parse(chunk.text.encode(), "utf-8")
    name = (project.findtext("words") or "").strip()
    if project.tag != "mmax_project" or not name:
        raise FormatError("expected <mmax_project> with the name of a file in <words>", project.line)
    words_file, coreference_file, sentences_file = _files(Path(chunk.path), name)

    with _root(words_file) as root:
        tags = root.all(".//word")
        places = {tag.need("id"): place for place, tag in enumerate(tags)}
        for place, tag in enumerate(tags):
            if places[tag.need("id")] != place or not (tag.text or "").strip():
                raise FormatError(f"{tag.get('id')} is blank, or its id is used twice", tag.line)
    ends = {place for place, tag in enumerate(tags) if _flag(tag, "lastInSent") or _flag(tag, "lastInPar")}
    if sentences_file:
        with _root(sentences_file) as root:
            ends |= _sentence_ends([_span(tag, places) for tag in root.all("markable")])
    document = _document(tags, ends or {place for place, tag in enumerate(tags) if tag.text in (".", "?", "!")})
    if coreference_file:
        with _root(coreference_file) as root:
            document.entities = _entities(root.all("markable"), places, list(document.words()))
    return document


def _files(project: Path, words: str) -> tuple[Path, Path | None, Path | None]:
    folder, common = project.parent, project.parent / "common_paths.xml"
    mentions = folder / f"{project.stem}_mentions.xml"
    if mentions.exists() or not common.exists():
        return folder / words, mentions, None

    def path(*parts: str | None) -> Path:
        return folder.joinpath(*((part or "").strip().replace("\\", "/") for part in parts))

    with _root(common) as root:
        levels = {
            level.get("name", "").lower(): path(root.findtext("markable_path"), file.replace("$", project.stem))
            for level in root.all("annotations/level")
            if (file := level.text)
        }
        coreference = [file for key in ("coref", "mention", "markable") for name, file in levels.items() if key in name]
        if not coreference:
            raise FormatError(f"no level is named coref or mention; there are: {', '.join(levels)}", root.line)
        sentences = next((file for name, file in levels.items() if name.startswith("sent")), None)
        return path(root.findtext("basedata_path"), words), coreference[0], sentences


@contextmanager
def _root(path: Path) -> Iterator[Tag]:
    """The file's root. A fault found within the block is reported under the file's name."""
    if not path.is_file():
        raise FormatError(f"its file {path} is missing")
    try:
        check_size(path.stat().st_size)
        yield markup.parse(path.read_bytes())
    except (FormatError, OSError) as error:
        raise FormatError(f"{path.name}: {error}") from None


def _flag(tag: Tag, name: str) -> bool:
    return "true" in (tag.get(name), tag.get(name.lower()))


def _span(markable: Tag, places: dict[str, int]) -> list[int]:
    found: set[int] = set()
    for part in markable.need("span").split(","):
        first, _, last = part.strip().partition("..")
        if not 0 <= places.get(first, -1) <= places.get(last or first, -1):
            raise FormatError(f"the span {part!r} is not a word or a range of words in the words file", markable.line)
        found.update(range(places[first], places[last or first] + 1))
    return sorted(found)


def _sentence_ends(spans: list[list[int]]) -> set[int]:
    """A sentence within another is passed over."""
    ends = {-1}
    last = -1
    for span in sorted(spans, key=lambda span: (span[0], -span[-1])):
        if span[0] > last:
            last = span[-1]
            ends |= {span[0] - 1, last}
    return ends - {-1}


def _document(tags: list[Tag], ends: set[int]) -> Document:
    document = Document()
    before = None
    for place, tag in enumerate(tags):
        word = add_word(document, (tag.text or "").strip(), starts_sentence=place - 1 in ends)
        word.lemma, word.xpos = tag.get("base", ""), ":".join(filter(None, (tag.get("ctag"), tag.get("msd"))))
        if before and _flag(tags[place - 1], "lastInPar"):
            document.sentences[-1].comments.append("# newpar")
        elif before and _flag(tag, "hasNps"):
            before.misc["SpaceAfter"] = "No"
        before = word
    document.build_text()
    return document


def _entities(markables: list[Tag], places: dict[str, int], words: list[Node]) -> list[Entity]:
    entities: dict[str | Tag, Entity] = defaultdict(lambda: Entity([]))
    found: list[tuple[Tag, dict[str, str], Entity, Mention]] = []
    covered = 0
    for tag in markables:
        values = {key.lower(): value for key, value in tag.items() if value not in _UNSET or key == "entity_name"}
        nodes = [words[place] for place in _span(tag, places)]
        covered += len(nodes)
        check_nesting(covered, len(words), tag.line)
        named = words[places[values["head_word"]]] if values.get("head_word") in places else None
        heads = (node for node in nodes if node is named or node.form == values.get("mention_head"))
        mention = span_mention(nodes, next(heads, None))
        entity = entities[next((values[key] for key in _CHAIN if key in values), tag)]
        entity.mentions.append(mention)
        for key, value in values.items():
            if key == "other":
                attributes.apply(attributes.unpack_label(value), entity, mention)
            elif key in _PAIRS and value:
                attributes.apply([(_PAIRS[key], value)], entity, mention)
            elif value and key not in _STRUCTURE and not key.startswith(_BRIDGES):
                mention.extra[key] = value
        found.append((tag, values, entity, mention))
    ordered = in_order(list(entities.values()))
    owners = {tag.get("id", ""): entity for tag, _, entity, _ in found}
    for _, values, entity, mention in found:
        _add_links(values, entity, mention, owners)
    return ordered


def _add_links(values: dict[str, str], entity: Entity, mention: Mention, owners: dict[str, Entity]) -> None:
    def targets(key: str) -> list[Entity]:
        # MMAX2 leaves a pointer in place when its target is deleted.
        ids = (id.rpartition(":")[2].strip() for id in values.get(key, "").split(";"))
        return [owners[id] for id in ids if id in owners and owners[id] is not entity]

    entity.split_antecedents += targets("split_antecedents")
    for key in values:
        if key.startswith(_BRIDGES):
            named = next((values[name] for name in _RELATION if name in values), "")
            relations = named.split(";") if key == _BRIDGES[0] else [key]
            for at, antecedent in enumerate(targets(key)):
                relation = relations[min(at, len(relations) - 1)]
                entity.bridges.append(Bridge(antecedent, relation, None if mention is entity.mentions[0] else mention))
