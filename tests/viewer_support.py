"""Documents with chains, written briefly."""

from classla_coref.document import Document, Entity, Mention, Node, Sentence, in_order

STORY = "Ana vidi svoga brata . | Zove ga . | Pada kiša ."


def annotated(text, *chains, id="story"):
    """`|` ends a sentence. A chain is a name and its mentions: tuples of word numbers, or a number for a zero."""
    sentences = [
        Sentence([Node(index, number, form) for number, form in enumerate(sentence.split(), 1)])
        for index, sentence in enumerate(text.split("|"))
    ]
    document = Document(sentences, id=id)
    document.build_text()
    words = list(document.words())

    def mention(place):
        if isinstance(place, int):
            return Mention((words[place],), words[place], "zero", 0.9)
        return Mention(tuple(words[number] for number in place), words[place[-1]], "noun")

    entities = [Entity([mention(place) for place in places], name=name, type="person") for name, *places in chains]
    document.entities = in_order(entities)
    return document


def story():
    return annotated(STORY, ("Ana", (0,), (2,), 5), ("brat", (2, 3), (6,)))
