"""What text without diacritics, in capitals or hard-wrapped costs on the development set.

    python benchmarks/preparation.py DATA [--model MODEL]

Each document's raw text is spoiled, resolved, and scored against the key (head-match CoNLL F1, model-labelled).
"""

import argparse
import textwrap
from pathlib import Path

from classla_coref import evaluation, formats
from classla_coref.annotator import Annotator
from classla_coref.document import Document, Entity, Mention

BARE = str.maketrans("čćđšžČĆĐŠŽ", "ccdszCCDSZ")


def wrap(text: str) -> str:
    options = {"break_long_words": False, "break_on_hyphens": False}
    return "\n".join(textwrap.fill(line, 72, **options) for line in text.split("\n"))


# None changes the text's length, so the key's offsets hold for all.
VARIANTS = {
    "clean": str,
    "no diacritics": lambda text: text.translate(BARE),
    "capitals": lambda text: "".join(char.upper() if len(char.upper()) == 1 else char for char in text),
    "wrapped at 72": wrap,
}


def on_key_words(response: Document, key: Document) -> Document:
    """The response's entities on the key's words, which the tokeniser may have cut otherwise."""
    word_at = {place: word for word in key.words() for place in range(word.start_char, word.end_char)}
    entities = []
    for entity in response.entities:
        mentions = []
        for mention in entity.mentions:
            head = word_at[mention.head.start_char]
            words = dict.fromkeys(word_at[node.start_char] for node in mention.nodes)
            mentions.append(Mention(tuple(w for w in words if w.sentence == head.sentence), head, mention.kind))
        entities.append(Entity(mentions))
    return Document(key.sentences, key.text, key.id, entities)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder that holds hr/dev.conllu")
    parser.add_argument("--model")
    arguments = parser.parse_args()
    keys = list(formats.read_path(arguments.data / "hr" / "dev.conllu"))
    annotator = Annotator(model=arguments.model)
    print(f"| Text | CoNLL F1 ({annotator.resolver.name}) | Loss |\n| --- | --- | --- |")
    clean = None
    for name, spoil in VARIANTS.items():
        responses = annotator.annotate(Document(text=spoil(key.text)) for key in keys)
        f1 = evaluation.score(keys, map(on_key_words, responses, keys, strict=False))["conll"]
        clean = clean or f1
        print(f"| {name} | {f1:.1f} | {clean - f1:.1f} |", flush=True)


if __name__ == "__main__":
    main()
