"""What is known of a mention and its entity, as `key:value` pairs for formats that offer one free field."""

import re
from collections.abc import Iterable
from urllib.parse import quote, unquote

from classla_coref.document import KINDS, TYPES, Entity, Mention

Pairs = list[tuple[str, str]]

GENDERS = ("Masc", "Fem", "Neut")
RESERVED_IN_COREFUD = re.compile(r"[%,|()=\-\s\x00-\x1f]")
RESERVED_IN_LABELS = re.compile(r"[%,\x00-\x1f]|[^\S ]|^ | $")
_PROBABILITY = re.compile(r"0(\.[0-9]+)?|1(\.0+)?")


def pack(pairs: Iterable[tuple[str, str]], reserved: re.Pattern[str] = RESERVED_IN_COREFUD) -> str:
    def escape(text: str) -> str:
        return reserved.sub(lambda match: "%2D" if match[0] == "-" else quote(match[0]), text)

    return ",".join(escape(key).replace(":", "%3A") + (f":{escape(value)}" if value else "") for key, value in pairs)


def unpack(field: str) -> Pairs:
    items = (item.partition(":") for item in field.split(",") if item)
    return [(unquote(key), unquote(value)) for key, _, value in items]


def of_entity(entity: Entity) -> Pairs:
    pairs = [
        ("type" if entity.type in TYPES else "type_label", entity.type),
        ("name", entity.name),
        ("aliases", ";".join(alias.replace("%", "%25").replace(";", "%3B") for alias in entity.aliases)),
        ("named", "yes" if entity.is_named else None),
        ("gender", entity.gender),
    ]
    return [(key, value) for key, value in pairs if value]


def of_mention(mention: Mention) -> Pairs:
    pairs = [("kind", mention.kind)] if mention.kind else []
    if mention.score is not None:
        pairs.append(("score", str(round(float(mention.score), 4))))
    return pairs + list(mention.extra.items())


def apply(pairs: Pairs, entity: Entity, mention: Mention) -> None:
    """Other corpora use some of our keys for their own ends, so a pair is ours only if its value fits too."""
    for key, value in pairs:
        if key == "kind" and value in KINDS:
            mention.kind = value
        elif key == "score" and _PROBABILITY.fullmatch(value):
            mention.score = float(value)
        elif (key == "type" and value in TYPES) or (key == "type_label" and value):
            entity.type = value
        elif key == "name" and value:
            entity.name = value
        elif key == "aliases" and value:
            entity.aliases = [unquote(alias) for alias in value.split(";")]
        elif key == "named" and value == "yes":
            entity.is_named = True
        elif key == "gender" and value in GENDERS:
            entity.gender = value
        else:
            mention.extra[key] = value


def label(pairs: Pairs) -> str:
    """For a field that annotators see: the kind stands bare and first, as in `noun,type:person`."""
    bare = [(value, "") for key, value in pairs if key == "kind" and value in KINDS]
    rest = [(key, value) for key, value in pairs if key != "score" and not (key == "kind" and value in KINDS)]
    return pack(bare + rest, RESERVED_IN_LABELS)


def unpack_label(field: str) -> Pairs:
    pairs = ((key.strip(), value) for key, value in unpack(field))
    return [("kind", key) if key in KINDS and not value else (key, value) for key, value in pairs]
