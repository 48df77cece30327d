"""Interviews and transcripts, where a label such as `HORVAT:` or a `# speaker` comment says who speaks."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from classla_coref.document import Document
from classla_coref.mentions.markable import Markable
from classla_coref.mentions.tree import Tree

LONGEST_LABEL = 4


@dataclass(slots=True)
class Turn:
    speaker: str
    trees: list[Tree] = field(default_factory=list)
    label_length: int = 0


def find_turns(document: Document, trees: list[Tree]) -> list[Turn]:
    comments = [sentence.comment("speaker") for sentence in document.sentences]
    labels = [(comment or "", 0) for comment in comments] if any(comments) else _written_labels(trees)
    turns: list[Turn] = []
    for tree, (speaker, length) in zip(trees, labels, strict=True):
        if speaker and (length or not turns or turns[-1].speaker != speaker.lower()):
            turns.append(Turn(speaker.lower(), label_length=length))
        if turns:
            turns[-1].trees.append(tree)
    return _unify_speakers(turns)


def _written_labels(trees: list[Tree]) -> list[tuple[str, int]]:
    """A few capitalised words and a colon are a label if they are in capitals, return, or answer another label."""
    labels = []
    for tree in trees:
        opening = tree.forms[: LONGEST_LABEL + 1]
        words = [word.form for word in tree.words[: opening.index(":")]] if ":" in opening else []
        labels.append((" ".join(words), len(words)) if all(word[0].isupper() for word in words) else ("", 0))
    counts = Counter(label for label, _ in labels if label)
    named = {label for (label, length), tree in zip(labels, trees, strict=True) if "PROPN" in tree.tags[:length]}
    is_dialogue = len(counts) > 1 and (bool(named) or sum(count > 1 for count in counts.values()) > 1)
    is_interview = is_dialogue and len(counts) <= 3
    return [
        (label, length)
        if (label.isupper() and (label in named or len(counts) > 1))
        or (is_dialogue and (label in named or counts[label] > 1 or is_interview))
        else ("", 0)
        for label, length in labels
    ]


def _unify_speakers(turns: list[Turn]) -> list[Turn]:
    """`IVAN HORVAT:` goes on as `HORVAT:`."""
    full_names = defaultdict(set)
    for turn in turns:
        if " " in turn.speaker:
            full_names[turn.speaker.rpartition(" ")[2]].add(turn.speaker)
    for turn in turns:
        if len(full_names.get(turn.speaker, ())) == 1:
            (turn.speaker,) = full_names[turn.speaker]
    return turns


def attribute_turns(turns: list[Turn], markables: list[Markable]) -> None:
    """Mark each label, `ja`, `ti` and `vi` with the participant that it refers to."""
    by_tree = defaultdict(list)
    for markable in markables:
        by_tree[markable.tree].append(markable)
    for number, turn in enumerate(turns):
        addressee = _addressee(turns, number)
        for tree in turn.trees:
            # A turn that stands wholly in quotation marks is still the speaker's own.
            is_reported = any(
                m.speaker and m.speaker.position >= turn.trees[0].offset + turn.label_length for m in by_tree[tree]
            )
            for markable in by_tree[tree]:
                if markable.quote and is_reported:
                    continue
                if tree is turn.trees[0] and markable.start == 0 and markable.end <= turn.label_length:
                    markable.participant = turn.speaker if markable.kind != "zero" else ""
                elif markable.person == "1" and markable.number == "Sing":
                    markable.participant = turn.speaker
                elif markable.person == "2":
                    markable.participant = addressee
    _mark_names(turns, markables)


def _addressee(turns: list[Turn], number: int) -> str:
    """A question is put to the next speaker; anything else answers the last."""
    turn = turns[number]
    neighbours = turns[max(number - 1, 0) : number] + turns[number + 1 : number + 2]
    if turn.trees[-1].forms[-1] == "?":
        neighbours.reverse()
    return next((other.speaker for other in neighbours if other.speaker != turn.speaker), "")


def _mark_names(turns: list[Turn], markables: list[Markable]) -> None:
    """A `# speaker` has no label in the text, so join the places where the text has that very name."""
    speakers = {turn.speaker for turn in turns if not turn.label_length}
    for markable in markables if speakers else ():
        if markable.names and not markable.participant:
            tree = markable.tree
            name = " ".join(
                tree.lemmas[word] for word in range(markable.start, markable.end) if tree.tags[word] == "PROPN"
            )
            if name in speakers and len(name.split()) == len(markable.names):
                markable.participant = name
