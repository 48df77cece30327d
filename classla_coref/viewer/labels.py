"""The viewer's own words. The English ones are the keys, so a foreign file's entity type stands as it is."""

from dataclasses import dataclass, field

HINT = "Point at a mention or an entity to see its chain; click to hold it. Keys: Tab, ↑ ↓ entities, ← → mentions, Esc."
NO_CHAINS = "No entity is mentioned more than once."


@dataclass(frozen=True)
class Labels:
    lang: str
    translations: dict[str, str] = field(default_factory=dict)

    def __call__(self, english: str) -> str:
        return self.translations.get(english, english)


ENGLISH = Labels("en", {"org": "organisation", "zero": "unspoken subject"})
CROATIAN = Labels(
    "hr",
    {
        HINT: "Pokažite na spominjanje ili entitet da vidite njegov lanac; klikom ga zadržavate. "
        "Tipke: Tab, ↑ ↓ entiteti, ← → spominjanja, Esc.",
        NO_CHAINS: "Nijedan se entitet ne spominje više puta.",
        "Coreference": "Koreferencija",
        "Entities": "Entiteti",
        "Mentions": "Spominjanja",
        "Text": "Tekst",
        "person": "osoba",
        "group": "skupina",
        "org": "organizacija",
        "place": "mjesto",
        "event": "događaj",
        "time": "vrijeme",
        "thing": "stvar",
        "name": "ime",
        "noun": "imenica",
        "coordination": "koordinacija",
        "pronoun": "zamjenica",
        "possessive": "posvojni oblik",
        "reflexive": "povratna zamjenica",
        "relative": "odnosna zamjenica",
        "zero": "neizrečeni subjekt",
    },
)
LABELS = {labels.lang: labels for labels in (CROATIAN, ENGLISH)}
