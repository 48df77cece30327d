"""The relations between nouns in a WN-LMF file."""

from collections import defaultdict
from pathlib import Path

from classla_coref.errors import CorefError, require

HYPERNYMY = frozenset({"hypernym", "hyponym", "instance_hypernym", "instance_hyponym"})


class Wordnet:
    """Read straight from the file, so that nothing is added to the user's `wn` database."""

    def __init__(self, path: str) -> None:
        lmf = require("wn.lmf", "experiments")
        if not Path(path).is_file():
            raise CorefError(f"there is no wordnet file {path}")
        try:
            lexicons = lmf.load(path, progress_handler=None)["lexicons"]
        except (lmf.LMFError, AssertionError, KeyError, ValueError) as error:
            raise CorefError(f"{path} is not a wordnet in WN-LMF XML ({error})") from error
        self._synsets: dict[str, set[str]] = defaultdict(set)
        self._neighbours: dict[str, dict[str, str]] = defaultdict(dict)
        for lexicon in lexicons:
            for entry in lexicon.get("entries", ()):
                if entry.get("lemma", {}).get("partOfSpeech") == "n":
                    senses = entry.get("senses", ())
                    self._synsets[entry["lemma"]["writtenForm"].lower()].update(
                        s["synset"] for s in senses if "synset" in s
                    )
            for synset in lexicon.get("synsets", ()):
                for relation in synset.get("relations", ()):
                    if relation["relType"] != "antonym":
                        label = "hypernym" if relation["relType"] in HYPERNYMY else "related"
                        self._neighbours[synset["id"]][relation["target"]] = label
                        self._neighbours[relation["target"]][synset["id"]] = label

    def relation(self, lemma: str, other: str) -> str:
        """The closest of `synonym`, `hypernym` (either way) and `related`, or ""."""
        ours, theirs = self._synsets.get(lemma, set()), self._synsets.get(other, set())
        if ours & theirs:
            return "synonym"
        labels = {self._neighbours.get(one, {}).get(two) for one in ours for two in theirs}
        return next((label for label in ("hypernym", "related") if label in labels), "")
