"""Two annotations of one text side by side, a sentence a row. Entities that correspond share a number and a colour."""

from bisect import bisect, bisect_left
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import accumulate

from classla_coref.document import Document, Mention
from classla_coref.evaluation import Alignment
from classla_coref.evaluation.assignment import best_matching
from classla_coref.viewer.labels import ENGLISH
from classla_coref.viewer.spans import Span, marked
from classla_coref.viewer.view import entity_name, mention_spans, section

DIFFERENCES = {"missed": "only in the key", "spurious": "only in the response", "moved": "linked differently"}


@dataclass
class Side:
    document: Document
    spans: list[Span] = field(default_factory=list)
    differing: list[int] = field(default_factory=list)  # where the mentions that differ start
    counts: Counter[str] = field(default_factory=Counter)

    def mark(self, numbers: Mapping[Mention, int], other_numbers: Mapping[Mention, int], unpaired: str) -> None:
        """`other_numbers` has, for each paired mention, the number of its counterpart's entity."""
        for entity in self.document.entities:
            name = entity_name(self.document, entity)
            for mention in filter(numbers.__contains__, entity.mentions):
                number, other = numbers[mention], other_numbers.get(mention)
                title, attributes = name, ""
                if other != number:
                    difference = unpaired if other is None else "moved"
                    title = f"{name} · {DIFFERENCES[difference]}"
                    attributes = f' data-difference="{difference}" tabindex="0"'
                    self.counts[difference] += 1
                    self.differing.append(self.document.char_span(mention)[0])
                self.spans += mention_spans(self.document, mention, number, title, attributes)
        self.spans.sort(key=lambda span: span.start)

    def free_cuts(self, word_numbers: list[int]) -> dict[int, int]:
        """Of these words, the ones before which a row may start, as no mention goes across; with their offsets."""
        words = list(self.document.words())
        starts = [span.start for span in self.spans]
        reach = [0, *accumulate((span.end for span in self.spans), max)]
        offsets = {number: words[number].start_char for number in word_numbers}
        return {number: offset for number, offset in offsets.items() if reach[bisect_left(starts, offset)] <= offset}

    def cells(self, cuts: list[int]) -> list[tuple[str, bool]]:
        """Each row's markup, and whether it holds a difference."""
        text = self.document.text
        rows: list[list[Span]] = [[] for _ in range(len(cuts) + 1)]
        for span in self.spans:
            rows[bisect(cuts, span.start)].append(span)
        differing = {bisect(cuts, start) for start in self.differing}
        bounds = zip(rows, [0, *cuts], [*cuts, len(text)], strict=True)
        return [(marked(text, *row).strip(), number in differing) for number, row in enumerate(bounds)]


def comparison(alignment: Alignment) -> str:
    key, response = Side(alignment.key), Side(alignment.response)
    key_numbers, response_numbers = _entity_numbers(alignment)
    pairs = alignment.pairs.items()
    key.mark(key_numbers, {ours: response_numbers[theirs] for ours, theirs in pairs}, "missed")
    response.mark(response_numbers, {theirs: key_numbers[ours] for ours, theirs in pairs}, "spurious")

    sentence_starts = list(accumulate(len(sentence.words) for sentence in alignment.key.sentences[:-1]))
    key_cuts, response_cuts = key.free_cuts(sentence_starts), response.free_cuts(sentence_starts)
    shared = [number for number in key_cuts if number in response_cuts]
    left, right = key.cells([key_cuts[n] for n in shared]), response.cells([response_cuts[n] for n in shared])
    rows = "".join(
        f'<tr class="coref-{"different" if ours_differs or theirs_differs else "same"}">'
        f'<td class="coref-text">{ours}</td><td class="coref-text">{theirs}</td></tr>\n'
        for (ours, ours_differs), (theirs, theirs_differs) in zip(left, right, strict=True)
    )
    counts = key.counts | response.counts
    legend = " ".join(
        f'<span data-difference="{name}">{counts[name]} {label}</span>' for name, label in DIFFERENCES.items()
    )
    content = (
        f'<p class="coref-legend"><span>{len(pairs) - counts["moved"]} mentions agree</span> {legend}</p>\n'
        f'<table><thead><tr><th scope="col">Key</th><th scope="col">Response</th></tr></thead>\n{rows}</table>'
    )
    return section(alignment.key.id, content, "", ENGLISH)


def _entity_numbers(alignment: Alignment) -> tuple[dict[Mention, int], dict[Mention, int]]:
    """A response entity takes the number of a key entity so that as many mentions as possible agree."""
    key, response = (
        {mention: number for number, entity in enumerate(entities, 1) for mention in entity}
        for entities in (alignment.key_entities, alignment.response_entities)
    )
    overlaps = Counter((key[ours], response[theirs]) for ours, theirs in alignment.pairs.items())
    partners = {theirs: ours for ours, theirs in best_matching({pair: float(n) for pair, n in overlaps.items()})}
    unpaired = [number for number in range(1, len(alignment.response_entities) + 1) if number not in partners]
    partners |= {number: new for new, number in enumerate(unpaired, len(alignment.key_entities) + 1)}
    return key, {mention: partners[number] for mention, number in response.items()}
