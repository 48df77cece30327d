"""An entity's name and aliases."""

from classla_coref.document import Document, Entity
from classla_coref.languages import Language


def name_entities(document: Document, entities: list[Entity], language: Language) -> None:
    """Set each entity's name, aliases and is_named."""
    for entity in entities:
        named = [mention for mention in entity.mentions if mention.kind == "name"]
        entity.is_named = bool(named)
        entity.name = document.mention_text((named or entity.mentions)[0])
