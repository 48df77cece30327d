"""Files as other tools write them."""

import pytest
from support import DATA, needs_data, parsed

from classla_coref import formats
from classla_coref.document import Entity, Mention
from classla_coref.errors import FormatError
from classla_coref.formats import chains


def texts(document):
    return [[document.mention_text(mention) for mention in entity.mentions] for entity in document.entities]


@needs_data
@pytest.mark.parametrize(
    ("path", "entities", "mentions"),
    [
        ("conll2012/dkpro_en-orig.conll", 11, 16),
        ("conll2012/litbank_alice.conll", 53, 226),
        ("mmax2/htc", 28, 32),
        ("tcf/dkpro_tcf04-karin-wl.xml", 2, 4),
        ("webanno_tsv3/dkpro_MultiTokenChain.tsv", 1, 2),
        ("webanno_tsv3/dkpro_SimpleChain.tsv", 1, 3),
        ("webanno_tsv3/dkpro_StackedChain.tsv", 2, 6),
        ("webanno_tsv3/dkpro_SubtokenChain.tsv", 1, 3),
        ("webanno_tsv3/dkpro_coref.tsv", 89, 651),
        ("webanno_tsv3/senticoref_1.tsv", 7, 45),
    ],
)
def test_samples(path, entities, mentions):
    [document] = formats.read_path(DATA / "formats" / path)
    assert (len(document.entities), sum(map(len, texts(document)))) == (entities, mentions)


@needs_data
def test_a_corefud_corpus_is_read_as_udapi_reads_it():
    udapi = pytest.importorskip("udapi")
    path = DATA / "formats" / "corefud-ru_rucor-dev.conllu"
    theirs = {
        entity.eid: sorted((m.head.form, [word.form for word in m.words]) for m in entity.mentions)
        for entity in udapi.Document(str(path)).coref_entities
    }
    ours = {
        entity.id: sorted((m.head.form, [node.form for node in m.nodes]) for m in entity.mentions)
        for document in formats.read_path(path)
        for entity in document.entities
    }
    assert ours == theirs


TCF = """<?xml version="1.0" encoding="UTF-8"?>
<D-Spin xmlns="http://www.dspin.de/data" version="0.4"><MetaData xmlns="http://www.dspin.de/data/metadata"/>
<t:TextCorpus xmlns:t="http://www.dspin.de/data/textcorpus" lang="hr">
<t:text>Đuro  čita. On uči.</t:text><!-- a note -->
<t:tokens><t:token ID='e_0'>Đuro</t:token><t:token ID='b'>čita</t:token><t:token ID='c'>.</t:token>
<t:token ID='d'>On</t:token><t:token ID='e'>uči</t:token><t:token ID='f'>.</t:token></t:tokens>
<t:references><t:entity><t:reference tokenIDs="b" type="nam"/></t:entity></t:references>
<t:geo   x="1"/>
</t:TextCorpus></D-Spin>"""


def test_tcf_gets_new_references_and_keeps_all_else():
    [document] = formats.read_string(TCF, "tcf")
    first, second = (sentence.words[0] for sentence in document.sentences)
    document.entities = [Entity([Mention((first,), first), Mention((second,), second)])]
    written = formats.write_string([document], "tcf")
    assert all(line in written for line in TCF.split("\n") if "references" not in line)
    assert 'ID="e_0"' not in written
    assert texts(next(formats.read_string(written, "tcf"))) == [["Đuro", "On"]]


def test_tcf_with_only_text_gets_tokens():
    source = TCF[: TCF.index("<t:tokens>")] + "<t:tokens/></t:TextCorpus></D-Spin>"
    [document] = formats.read_string(source, "tcf")
    assert (document.text, document.sentences) == ("Đuro  čita. On uči.", [])
    document.sentences = parsed("Đuro Đuro PROPN 0 root").sentences
    [back] = formats.read_string(formats.write_string([document], "tcf"), "tcf")
    assert (back.text, [word.form for word in back.words()]) == (document.text, ["Đuro"])


def test_xml_entities_and_dtds_are_not_read(tmp_path):
    (tmp_path / "mine.dtd").write_text('<!ENTITY x "from the file">')
    uri = (tmp_path / "mine.dtd").as_uri()
    for doctype in f'[<!ENTITY x SYSTEM "{uri}">]', '[<!ENTITY x "y">]', f'SYSTEM "{uri}"':
        text = TCF.replace("?>", f"?><!DOCTYPE D-Spin {doctype}>").replace("Đuro ", "&x;")
        with pytest.raises(FormatError, match=r"line \d: .*entit"):
            list(formats.read_string(text, "tcf"))


def test_tcf_names_the_line_of_a_wrong_reference():
    with pytest.raises(FormatError, match=r"line 7: .* token 'z'"):
        list(formats.read_string(TCF.replace('tokenIDs="b"', 'tokenIDs="z"'), "tcf"))


def test_the_polish_dialect_of_mmax2(tmp_path):
    (tmp_path / "7.mmax").write_text("<mmax_project><words>7_words.xml</words></mmax_project>")
    (tmp_path / "7_words.xml").write_text(
        '<words><word id="w9">Stary</word><word id="w2" base="kot">kot</word>'
        '<word id="w3" hasnps="true" lastinsent="true">.</word><word id="w4">On</word><word id="w5">tu</word></words>'
    )
    markables = """<!DOCTYPE markables SYSTEM "markables.dtd"><markables xmlns="www.eml.org/NameSpaces/mention">
    <markable id="m1" span="w9..w2" mention_group="set_1" mention_head="kot" dominant="Filemon" near_identity="empty"/>
    <markable id="m2" span="w4" mention_group="set_1"/>
    <markable id="m3" span="w5" mention_group="empty" near_identity="m2"/></markables>"""
    (tmp_path / "7_mentions.xml").write_text(markables)
    [document] = formats.read_path(tmp_path)
    cat, here = document.entities
    assert (document.text, len(document.sentences)) == ("Stary kot. On tu", 2)
    assert (texts(document), cat.name, cat.mentions[0].head.form) == ([["Stary kot", "On"], ["tu"]], "Filemon", "kot")
    assert (here.bridges[0].antecedent, here.bridges[0].relation) == (cat, "near_identity")

    (tmp_path / "7_mentions.xml").write_text(markables.replace('"w4"', '"w40"'))
    with pytest.raises(FormatError, match=r"7_mentions\.xml: line 3: the span 'w40'"):
        list(formats.read_path(tmp_path))


def test_webanno_counts_utf16_units():
    written = formats.write_string([parsed("😀 x SYM 0 root \n Ana Ana PROPN 1 dep")], "webanno")
    assert (
        "CoreferenceLink|referenceRelation|referenceType\n\n\n#Text=😀 Ana\n1-1\t0-2\t😀\t_\t_\t\n1-2\t3-6\t" in written
    )
    assert [(w.start_char, w.end_char) for w in next(formats.read_string(written, "webanno")).words()] == [
        (0, 1),
        (2, 5),
    ]


def test_a_semeval_file_named_conll_is_read_as_semeval():
    written = formats.write_string([parsed("Ana Ana PROPN 0 root")], "semeval")
    assert [word.form for word in next(formats.read_string(written, "conll2012")).words()] == ["Ana"]


def test_conll2012_parts_and_speakers():
    row = "a {} 0 Ja PRP * - - - Iva * (1)\n"
    text = "".join(f"#begin document (a); part 00{part}\n{row.format(part)}#end document\n" for part in (0, 1))
    documents = list(formats.read_string(text, "conll2012"))
    assert [(d.id, d.sentences[0].comment("speaker")) for d in documents] == [("a", "Iva"), ("a.part1", "Iva")]
    assert "#begin document (a); part 001\na\t1\t0\tJa\t" in formats.write_string(documents, "conll2012")


def test_chains_are_plain_unless_asked_and_carry_no_control_characters():
    document = parsed("A\x1b[2Jna Ana PROPN 2 nsubj \n spava spavati VERB 0 root", "Sanja sanjati VERB 0 root")
    ana, _, dreams = document.words()
    document.entities = [Entity([Mention((ana,), ana), Mention((dreams,), dreams, "zero")], "", "Ana\x07", "person")]
    expected = "# test\n[A[2Jna]1 spava\n[∅]1 Sanja\n\n1. Ana (person): A[2Jna | ∅ Sanja\n"
    assert formats.write_string([document], "chains") == expected
    assert "\x1b[31m1. Ana (person)\x1b[0m" in chains.render(document, colour=True)
