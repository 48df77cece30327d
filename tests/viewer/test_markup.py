import pickle
import random
from collections import defaultdict
from html.parser import HTMLParser

import pytest
from viewer_support import STORY, annotated, story

from classla_coref import viewer
from classla_coref.document import Document, Entity, Mention, Node
from classla_coref.errors import CorefError
from classla_coref.viewer.spans import Span, marked


class Marks(HTMLParser):
    """The text, the attributes of each mark, and the characters under each entity."""

    def __init__(self, markup):
        super().__init__()
        self.text, self.open, self.all, self.covered = "", [], [], defaultdict(set)
        self.feed(markup)
        self.close()
        assert not self.open

    def handle_starttag(self, tag, attrs):
        if tag == "mark":
            self.open.append({**dict(attrs), "text": ""})
            self.all.append(self.open[-1])

    def handle_endtag(self, tag):
        if tag == "mark":
            self.open.pop()

    def handle_data(self, data):
        for mark in self.open:
            mark["text"] += data
            self.covered[mark["data-entity"]].update(range(len(self.text), len(self.text) + len(data)))
        self.text += data


def entities_and_texts(page):
    return [(mark["data-entity"], mark["text"]) for mark in Marks(page).all]


def test_mentions_nest_and_a_zero_is_a_marker():
    assert entities_and_texts(viewer.html(story())) == [
        ("1", "Ana"),
        ("2", "svoga brata"),
        ("1", "svoga"),
        ("1", ""),
        ("2", "ga"),
    ]


def test_an_empty_node_shows_like_a_zero_on_its_predicate():
    document = story()
    node = Node(1, 0, "", deps="1:nsubj", empty_index=1)
    document.sentences[1].empty_nodes.append(node)
    document.entities[0].mentions[2] = Mention((node,), node, "zero", 0.9)
    assert viewer.html(document) == viewer.html(story())


def test_a_discontinuous_mention_leaves_its_gap_unmarked():
    marks = Marks(viewer.html(annotated("Knjigu čita novu .", ("knjiga", (0, 2))))).all
    assert [(mark["text"], "data-rest" in mark) for mark in marks] == [("Knjigu", False), ("novu", True)]


@pytest.mark.parametrize("seed", range(30))
def test_any_spans_cover_their_own_characters_of_an_unchanged_text(seed):
    chance = random.Random(seed)
    text = "".join(chance.choices("ač <>&\"'\n😀", k=40))
    spans = [Span(*sorted(chance.choices(range(41), k=2)), f'data-entity="{number}"') for number in range(10)]
    marks = Marks(marked(text, spans))
    assert marks.text == text
    assert [marks.covered[str(number)] for number in range(10)] == [set(range(s.start, s.end)) for s in spans]
    assert sum("data-rest" not in mark for mark in marks.all) == 10


def test_the_page_grows_linearly_even_if_all_mentions_cross_and_a_name_is_long():
    def size(count):
        places = [tuple(range(start, start + count)) for start in range(count)]
        return len(viewer.html(annotated("riječ " * 2 * count, ("Ana " * count, *places))))

    assert size(400) < 10 * size(40)


def test_an_entity_without_a_name_goes_by_its_first_spoken_mention():
    document = story()
    document.entities = [Entity(document.entities[0].mentions[::-1])]
    assert '<span class="coref-name">svoga</span>' in viewer.html(document)


def test_a_page_holds_each_document_and_the_script_once():
    page = viewer.page(iter([story(), Document(id="empty"), Document(text="Pada\0kiša\ud800")]))
    assert (page.count("<section"), page.count("<script")) == (3, 1)
    assert "Pada kiša".encode() in page.encode()


def test_a_notebook_gets_the_view_without_the_rules_for_a_whole_page():
    inline = pickle.loads(pickle.dumps(viewer.html(annotated("</body> <body>"))))._repr_html_()
    assert inline.count("<section") == inline.count("</section>") == 1
    assert "<meta" not in inline and "body {" not in inline


def differing(page):
    return [(mark["data-difference"], mark["text"]) for mark in Marks(page).all if "data-difference" in mark]


def test_equal_annotations_have_no_differences():
    page = viewer.differences([story()], [story()])
    assert differing(page) == [] and "5 mentions agree" in page


def test_missed_spurious_and_relinked_mentions_are_told_apart():
    response = annotated(STORY, ("Ana", (0,), (2,), (6,)), ("brat", (2, 3), (9,)))
    page = viewer.differences([story()], [response])
    assert differing(page) == [("missed", ""), ("moved", "ga"), ("moved", "ga"), ("spurious", "kiša")]
    assert "3 mentions agree" in page and "1 linked differently" in page


def test_the_match_decides_whether_another_span_differs():
    response = annotated(STORY, ("Ana", (0,), (2,), 5), ("brat", (3,), (6,)))
    assert differing(viewer.differences([story()], [response], "head")) == []
    assert differing(viewer.differences([story()], [response], "exact")) == [
        ("missed", "svoga brata"),
        ("spurious", "brata"),
    ]


def test_a_mention_across_the_keys_sentences_joins_their_rows():
    response = annotated(STORY.replace("|", ""), ("brat", (3, 4, 5), (6,)))
    page = viewer.differences([story()], [response])
    assert page.count("<tr class") == 2 and ("2", "brata . Zove") in entities_and_texts(page)


def test_other_words_are_refused():
    with pytest.raises(CorefError, match="words differ"):
        viewer.differences([story()], [annotated("Pada snijeg .")])
