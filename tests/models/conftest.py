import random

import pytest
from support import parsed

from classla_coref import formats
from classla_coref.document import Entity, Mention, in_order

MEN, WOMEN = ["Marko", "Ivan", "Josip", "Petar"], ["Ana", "Iva", "Maja", "Lana"]


def story(seed):
    """A man and a woman, each named and then taken up by a pronoun; then another man."""
    chance = random.Random(seed)
    man, other = ((name, "On", "Masc") for name in chance.sample(MEN, 2))
    people = [man, (chance.choice(WOMEN), "Ona", "Fem")]
    turns = [(person, 0) for person in chance.sample(people, 2)]
    turns += [(person, chance.randrange(2)) for person in chance.sample(people * 2, 4)]
    turns += [(other, 0), (other, 0)]
    people.append(other)
    verb = "spava spavati VERB 0 root Number=Sing|Person=3|VerbForm=Fin"
    document = parsed(
        *(
            f"{person[form]} {person[form]} {('PROPN', 'PRON')[form]} 2 nsubj Gender={person[2]}|Number=Sing\n{verb}"
            for person, form in turns
        )
    )
    subjects = [(person, s.words[0]) for (person, _), s in zip(turns, document.sentences, strict=True)]
    entities = [Entity([Mention((w,), w) for who, w in subjects if who == person], type="person") for person in people]
    document.id, document.entities = f"story{seed}", in_order(entities)
    return document


@pytest.fixture(scope="session")
def stories(tmp_path_factory):
    path = tmp_path_factory.mktemp("corpus") / "stories.conllu"
    path.write_text(formats.write_string(map(story, range(12)), "conllu"), encoding="utf-8")
    return path
