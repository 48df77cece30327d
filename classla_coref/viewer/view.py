"""One document's view: its text with the mentions marked, beside the list of its entities."""

from collections.abc import Iterator

from classla_coref.document import Document, Entity, Mention
from classla_coref.viewer.labels import HINT, NO_CHAINS, Labels
from classla_coref.viewer.spans import Span, as_text, marked

COLOURS = 10  # .coref-c0 to .coref-c9 in viewer.css
MAX_LABEL = 60  # characters of a name or a type, which every mention repeats


def view(document: Document, labels: Labels) -> str:
    spans: list[Span] = []
    for number, entity in enumerate(document.entities, 1):
        name = entity_name(document, entity)
        for mention in entity.mentions:
            facts = [name, labels(mention.kind or ""), "" if mention.score is None else f"{mention.score:.0%}"]
            spans += mention_spans(document, mention, number, " · ".join(filter(None, facts)))
    lang = f' lang="{as_text(document.lang)}"' if document.lang else ""
    columns = (
        f'<div class="coref-columns"><div class="coref-text"{lang}>{marked(document.text, spans)}</div>\n'
        f'<div class="coref-entities" role="group" aria-label="{labels("Entities")}">'
        f"{entity_list(document, labels)}</div></div>"
    )
    hints = [f"Ø = {labels('zero')}.", labels(HINT)] if document.entities else []
    model = [f"Model: {document.model}."] if document.model else []
    return section(document.id, columns, " ".join(hints + model), labels)


def section(title: str, content: str, note: str, labels: Labels) -> str:
    # The other classes keep a notebook from typesetting "$5 or $6"; the attribute leaves the arrow keys to us.
    return (
        f'<section class="coref-view tex2jax_ignore mathjax_ignore" lang="{labels.lang}" data-lm-suppress-shortcuts>\n'
        + (f'<h2 class="coref-title">{as_text(title)}</h2>\n' if title else "")
        + f'{content}\n<p class="coref-note">{as_text(note)}</p>\n'
        '<p class="coref-status" role="status"></p>\n</section>'
    )


def entity_list(document: Document, labels: Labels) -> str:
    if not document.entities:
        return f'<p class="coref-note">{labels(NO_CHAINS)}</p>'
    items = "".join(
        f'<li><button type="button" class="{colour(number)}" data-entity="{number}" aria-pressed="false">'
        f'<span class="coref-number">{number}</span> '
        f'<span class="coref-name">{as_text(entity_name(document, entity))}</span> '
        f'<span class="coref-type">{as_text(shortened(labels(entity.type or "")))}</span> '
        f'<span class="coref-count">{len(entity.mentions)}</span></button></li>\n'
        for number, entity in enumerate(document.entities, 1)
    )
    heading = f'<div class="coref-heading"><span>{labels("Entities")}</span> <span>{labels("Mentions")}</span></div>'
    return f"{heading}<ol>\n{items}</ol>"


def mention_spans(
    document: Document, mention: Mention, number: int, title: str, attributes: str = ""
) -> Iterator[Span]:
    """A span for each unbroken part of a mention. A zero is a marker before its predicate."""
    shared = f'data-entity="{number}" title="{as_text(title)}"{attributes}'
    if mention.is_zero:
        start = document.anchor(mention).start_char
        yield Span(start, start, f'class="{colour(number)} coref-zero" {shared}')
        return
    words = document.surface_words(mention)
    gaps = [i for i in range(1, len(words)) if words[i].id != words[i - 1].id + 1 and words[i].id > 1]
    for first, after in zip([0, *gaps], [*gaps, len(words)], strict=True):
        yield Span(words[first].start_char, words[after - 1].end_char, f'class="{colour(number)}" {shared}', first > 0)


def colour(number: int) -> str:
    return f"coref-c{(number - 1) % COLOURS}"


def entity_name(document: Document, entity: Entity) -> str:
    """Its name or, in a file that gives none, its first spoken mention."""
    spoken = next((mention for mention in entity.mentions if not mention.is_zero), None)
    return shortened(entity.name or (document.mention_text(spoken) if spoken else "Ø"))


def shortened(label: str) -> str:
    return " ".join(label[:MAX_LABEL].split()) + "…" * (len(label) > MAX_LABEL)
