import textwrap
import unicodedata

import pytest
from classla.utils.reldi import ReldiTrainer
from hypothesis import given, settings
from hypothesis import strategies as st

from classla_coref import formats, languages, preparation
from classla_coref.document import Document, Node, Sentence
from classla_coref.errors import LimitError
from classla_coref.preparation import limits

TOKENIZER = ReldiTrainer("hr")
STORY = (
    "Knjižničarka Ana Babić stigla je u Split prošloga četvrtka, a na kolodvoru ju je dočekao prijatelj "
    'Marko Horvat. "Grad mi se sviđa." Tako je rekla novinarima koji su je čekali pred zgradom EU-a.\n'
    "Kraći odlomak.\n"
    "Marko je poslije ručka otišao u ured i ondje ostao do večeri. Nitko ga nije tražio, pa je mogao "
    "završiti izvještaj o kojem je već tjednima govorio."
)


def prepared(text, lang="hr"):
    def tokenize(line):
        return [[token["text"] for token in sentence] for sentence in TOKENIZER.tokenize(line)[1]]

    document = Document(text=text)
    preparation.prepare(document, languages.get(lang), tokenize)
    return document


def reading(text, lang="hr"):
    """What the models get: the words, with ¶ before a paragraph and | before another sentence."""
    return " ".join(
        ("¶ " if sentence.comments else "| ") + " ".join(word.norm for word in sentence.words)
        for sentence in prepared(text, lang).sentences
    ).removeprefix("¶ ")


def wrapped(width, separator="\n"):
    return separator.join(textwrap.fill(line, width) for line in STORY.split("\n"))


def quoted(opening, closing):
    return STORY.replace('"', opening, 1).replace('."', "." + closing)


SAME_STORY = {
    "bom": "\ufeff" + STORY,
    "crlf": STORY.replace("\n", "\r\n"),
    "cr": STORY.replace("\n", "\r"),
    "blank lines": "\n\n  " + STORY.replace("\n", "\n \n\t") + "\n",
    "decomposed": unicodedata.normalize("NFD", STORY),
    "soft hyphens": STORY.replace("ja", "\xadja"),
    "no-break spaces": STORY.replace(" u ", " u\xa0").replace(" je ", "\u202fje  "),
    "control characters": STORY.replace("Ana", "\x07Ana\0").replace("Split", "Sp\u200blit"),
    "capitals": STORY.upper(),
    "no diacritics": STORY.translate(str.maketrans({"č": "c", "ć": "c", "š": "s", "ž": "z", "đ": "dj"})),
    "e-mail": textwrap.indent(wrapped(60, "\n\n"), "> ", lambda line: True).replace("\n", "\r\n"),
    **{f"wrapped at {width}": wrapped(width) for width in (40, 60, 72, 80)},
    **{f"quoted {marks}": quoted(*marks) for marks in ["„“", "„”", "“”", "»«", "«»", "‘’", "‚‘", "''", (",,", "''")]},
}


@pytest.mark.parametrize("name", SAME_STORY)
def test_the_same_story_reads_the_same(name):
    assert reading(SAME_STORY[name]) == reading(STORY)


def test_clean_text_is_not_mended():
    for text in (STORY, "Marko ima sto kuna.", "HDZ i SDP su protiv. HORVAT: Nisu.", "EU"):
        assert not any("CorrectForm" in word.misc for word in prepared(text).words())


def test_forms_and_offsets_are_the_users():
    text = "\ufeff„ANA BABIC\u0301 STI\xadGLA JE KUCI."
    words = list(prepared(text).words())
    assert [word.form for word in words] == ["„", "ANA", "BABIĆ", "STIGLA", "JE", "KUCI", "."]
    assert [text[word.start_char : word.end_char] for word in words[:4]] == ["„", "ANA", "BABIC\u0301", "STI\xadGLA"]
    assert words[2].misc == {"CorrectForm": "Babić"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("„Spavam.“ Ona sanja.", '" Spavam . " | Ona sanja .'),
        ("Ana spava. „Sanjam“, kaže.", 'Ana spava . | " Sanjam " , kaže .'),
        ("»Idi!« »Neću.«", '" Idi ! " | " Neću . "'),
        ("„Dođi!“ reče ona.", '" Dođi ! " reče ona .'),
        ("Ana spava. — Ona sanja.", "Ana spava . | — Ona sanja ."),
        ("— Dođi! — reče ona.", "— Dođi ! — reče ona ."),
        ("(Otišao je.) Vratio se.", "( Otišao je . ) | Vratio se ."),
        ("Pomogli smo im. Sad vidi. Karlo VI. vlada", "Pomogli smo im . | Sad vidi . | Karlo VI. vlada"),
        ("Okr. Horvat i svj. Babić šute.", "Okr. Horvat i svj. Babić šute ."),
        ("Prema čl. 230. Kaznenog zakona nije kriv.", "Prema čl. 230. Kaznenog zakona nije kriv ."),
        ("Kriv je po čl. 230. Sud ga je osudio.", "Kriv je po čl. 230. | Sud ga je osudio ."),
        ("ana je u zagrebu. marko je čeka.", "Ana je u Zagrebu . | Marko je čeka ."),
        ("ROĐEN JE 1980. GODINE U SPLITU.", "Rođen je 1980. godine u Splitu ."),
    ],
)
def test_sentence_ends(text, expected):
    assert reading(text) == expected


def test_titles_items_and_turns_keep_their_lines():
    lines = [
        "Sastanak vijeća",
        "Predsjednica je otvorila sjednicu i pozvala vijećnike da\nrasprave o dvjema točkama koje su ostale od jučer:",
        "- proračun za iduću godinu i plan javne nabave za škole",
        "- izbor novoga tajnika",
        "HORVAT: Mislim da proračun treba vratiti na doradu jer je",
        "BABIĆ: Ne slažem se.",
    ]
    document = prepared("\n".join(lines))
    spans = [(sentence.words[0].start_char, sentence.words[-1].end_char) for sentence in document.sentences]
    assert [document.text[start:end] for start, end in spans] == lines


@pytest.mark.parametrize(
    "text",
    [
        "Vlada usvojila novi proračun\nOporba traži ostavku ministra\nCijene goriva ponovno rastu",
        "Ana je stigla u Split oko podneva.\nMarko je stigao u Zadar oko šest.",
        "Popis\nmlijeko\nkruh",
    ],
)
def test_lines_that_are_not_wrapped_stay(text):
    assert len(prepared(text).sentences) == text.count("\n") + 1


@pytest.mark.parametrize(("broken", "word"), [("pri-\njatelja", "prijatelja"), ("HDZ-\na", "HDZ-a")])
def test_hyphen_at_the_end_of_a_line(broken, word):
    text = f"Jučer je na trgu srela nekoga od {broken} i pozdravila ga."
    found = list(prepared(text).words())[7]
    assert (found.form, text[found.start_char : found.end_char]) == (word, broken)


@pytest.mark.parametrize("lang", ["sr", "hr"])
def test_cyrillic(lang):
    text = "Љубица је код др. Џамића. ЊЕГОШ спава."
    assert reading(text, lang) == reading("Ljubica je kod dr. Džamića. NJEGOŠ spava.", lang)
    assert [text[word.start_char : word.end_char] for word in prepared(text, lang).words()][:2] == ["Љубица", "је"]


def test_given_tokens_are_mended():
    document = Document([Sentence([Node(0, 1, "Љубица"), Node(0, 2, "„"), Node(0, 3, "c\u0301e")])])
    preparation.mend_tokens(document, languages.get("sr"))
    assert [word.misc for word in document.words()] == [{"CorrectForm": "Ljubica"}, {}, {"CorrectForm": "će"}]


def test_endless_sentences_and_tokens_are_cut():
    document = prepared("Ana i Marko idu u grad, " * 100 + "x" * 1200)
    assert max(len(sentence.words) for sentence in document.sentences) <= limits.PARSED_WORDS
    assert {sentence.words[-1].form for sentence in document.sentences[:-1]} == {","}
    assert [len(word.form) for word in document.sentences[-1].words[-3:]] == [500, 500, 200]


@pytest.mark.parametrize("text", ["a" * (limits.DOCUMENT_CHARACTERS + 1), "a " * (limits.DOCUMENT_WORDS + 1)], ids=len)
def test_limits(text):
    with pytest.raises(LimitError, match="split it"):
        prepared(text)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from([*"aAcčЉџ5 .-\n\r„'\">@\xad\u0301\ufeff\0\tﬁ", "Ana ", "okr", "stigla je "])).map("".join)
)
def test_tokens_lie_in_order_and_cover_every_letter(text):
    end, outside = 0, ""
    [document] = formats.read_string(formats.write_string([prepared(text)], "json"), "json")
    for word in document.words():
        assert end <= word.start_char < word.end_char <= len(text)
        assert word.form and not word.form.isspace()
        outside += text[end : word.start_char]
        end = word.end_char
    assert not any(char.isalnum() for char in outside + text[end:])
