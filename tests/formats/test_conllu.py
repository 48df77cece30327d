import pytest
from support import parsed

from classla_coref import formats
from classla_coref.document import Entity, Mention
from classla_coref.errors import FormatError
from classla_coref.formats import conllu, corefud


def table(text):
    return "".join((line if line.startswith("#") else line.replace(" ", "\t")) + "\n" for line in text.split("\n"))


FILE = table("""# generator = x
# newdoc id = prvi
# global.Entity = eid-etype-head-other
# sent_id = a/1
# text = Iva ima sestru dobru, kuda.
# note: anything = goes
1 Iva Iva PROPN _ _ 2 nsubj 2:nsubj Entity=(iva-person-1)|Foo|Z=b=c
2 ima imati VERB _ _ 0 root 0:root _
3 sestru sestra NOUN _ _ 2 obj 2:obj Bridge=iva<s:kin|Entity=(s[1/2]-animal-1-type:coref)
4 dobru dobar ADJ _ _ 3 amod 3:amod SpaceAfter=No
5 , , PUNCT _ _ 3 punct 3:punct _
6-7 kuda _ _ _ _ _ _ _ SpaceAfter=No
6 ku ku ADV _ _ 3 advmod 3:advmod Entity=(s[2/2]-animal-1-type:coref
7 da da PART _ _ 6 fixed 6:fixed Entity=s[2/2])
8 . . PUNCT _ _ 2 punct 2:punct _

# sent_id = a2
# text = Pjevaju
0.1 _ _ PRON _ _ _ _ 1:nsubj Entity=(obje-other-1)|SplitAnte=iva<obje,s<obje
1 Pjevaju pjevati VERB _ _ 0 root 0:root _
""")


def read(text):
    return list(formats.read_string(text, "conllu"))


def test_all_of_corefud_is_read():
    [document] = read(FILE)
    iva, sister, both = document.entities
    assert (document.id, document.text) == ("prvi", "Iva ima sestru dobru, kuda. Pjevaju")
    assert [node.form for node in sister.mentions[0].nodes] == ["sestru", "ku", "da"]
    assert (sister.type, sister.mentions[0].extra) == ("animal", {"type": "coref"})
    assert [(bridge.antecedent, bridge.relation) for bridge in sister.bridges] == [(iva, "kin")]
    assert both.split_antecedents == [iva, sister]
    assert document.mention_text(both.mentions[0]) == "Pjevaju"


@pytest.mark.parametrize(
    "saved",
    [FILE, "\ufeff" + FILE.replace("\n", "\r\n"), FILE.rstrip(), "\n" + FILE.replace("\n\n", "\n \n\n")],
    ids=["clean", "Windows", "no last line", "more blank lines"],
)
def test_it_comes_out_as_it_went_in(saved):
    assert formats.write_string(read(saved), "conllu") == FILE


def test_the_declared_fields_hold_for_later_documents():
    word = table("1 Ana _ _ _ _ _ _ _ Entity=({}-new-place)\n")
    text = f"# newdoc\n# global.Entity = GRP-infstat-etype\n{word.format(1)}# newdoc\n{word.format(2)}"
    [entity] = read(text)[1].entities
    assert (entity.id, entity.type, entity.mentions[0].extra) == ("2", "place", {"infstat": "new"})


def with_zero():
    document = parsed("žena žena NOUN 0 root \n pjeva pjevati VERB 1 acl \n lijepo lijepo ADV 2 advmod")
    words = document.sentences[0].words
    mentions = [Mention(tuple(words), words[2], "noun"), Mention((words[1],), words[1], "zero", 0.5)]
    document.entities = [Entity(mentions, name="Ana B.", type="group")]
    return document


def test_a_zero_becomes_an_empty_node_within_the_mention_around_it():
    text = conllu.write(with_zero(), 2)
    assert "Entity=(d2e1-person-4-type:group,name:Ana%20B.,kind:noun\n" in text
    assert table("2.1 _ _ PRON _ _ _ _ 2:nsubj Entity=(d2e1-person-1-kind:zero,score:0.5)") in text
    assert "# sent_id = d2-s1\n# text = žena pjeva lijepo\n" in text


def test_in_a_host_a_zero_stays_on_its_predicate():
    document = with_zero()
    for node, keys in corefud.encode(document).items():
        node.misc.update(keys)
    corefud.decode(document)
    zero = document.entities[0].mentions[1]
    assert (zero.head.form, zero.kind, zero.score, zero.head.misc) == ("pjeva", "zero", 0.5, {})


def test_a_placeholder_tree_is_not_taken_for_a_parse():
    text = formats.write_string(read(table("1 Ana _ _ _ _ _ _ _ _\n2 spava _ _ _ _ _ _ _ _")), "conllu")
    assert "\tX\t_\t_\t1\tdep\t" in text
    assert not read(text)[0].has_trees
    assert read(text.replace("dep", "nmod"))[0].has_trees


def test_files_that_go_into_one_get_distinct_ids():
    first, second = read(formats.write_string(conllu.distinct_ids(read(FILE) + read(FILE)), "conllu"))
    assert [d.sentences[1].comment("sent_id") for d in (first, second)] == ["a2", "d2-a2"]
    assert [d.entities[0].id for d in (first, second)] == ["iva", "d2e1"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("2\tima\timati", "2 ima imati", "line 8: expected 10 columns"),
        ("4\tdobru", "5\tdobru", "line 10: ID '5' is out of order"),
        ("\t0\troot\t0:root\t_\n3", "\t1\troot\t0:root\t_\n3", "line 7: .* circle"),
        ("\t3\tamod", "\t30\tamod", "line 10: head 30"),
        ("(iva-person-1)", "(iva-person-1", "line 7: .* not closed"),
        ("(iva-person-1)", "iva)", "line 7: .* not open"),
        ("(iva-person-1)", "(iva-person-2)", "line 7: head '2'"),
        ("(iva-person-1)", "(iva-person-1)" * 900, "line 7: .* more than 100 deep"),
        ("iva<s", "nitko<s", "line 9: Bridge=nitko<s"),
        ("s[1/2]", "t[1/2]", "line 13: .* without the part before"),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, message):
    with pytest.raises(FormatError, match=message):
        read(FILE.replace(old, new))


def test_udapi_reads_the_same_entities(random_document):
    udapi = pytest.importorskip("udapi")
    text = formats.write_string([random_document(seed, gaps=False) for seed in range(60)], "conllu")
    document = udapi.Document()
    document.from_conllu_string(text)
    theirs = {e.eid: sorted((len(m.words), str(m.head.ord)) for m in e.mentions) for e in document.coref_entities}
    ours = {
        e.id: sorted((len(m.nodes), f"{m.head.id}.{m.head.empty_index}".removesuffix(".0")) for m in e.mentions)
        for document in read(text)
        for e in document.entities
    }
    assert ours == theirs
