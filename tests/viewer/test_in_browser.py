import pytest
from browser import chromium, tab  # noqa: F401
from viewer_support import STORY, annotated, story

from classla_coref import viewer

# ruff: noqa: F811

ANA, BROTHER = ["Ana", "svoga", ""], ["svoga brata", "ga"]


def lit(scope):
    return scope.locator("mark.coref-lit").all_text_contents()


def focused(tab):
    return tab.evaluate("document.activeElement.textContent")


def style(mark, property, pseudo=None):
    return mark.evaluate("(mark, [name, pseudo]) => getComputedStyle(mark, pseudo)[name]", [property, pseudo])


def test_the_page_loads_nothing_and_shows_the_text_its_entities_and_zeros(tab, tmp_path):
    path = tmp_path / "story.html"
    path.write_text(viewer.html(story()), encoding="utf-8")
    requests = []
    tab.on("request", lambda request: requests.append(request.url))
    tab.goto(path.as_uri())
    assert requests == [path.as_uri()]
    assert tab.locator(".coref-text").inner_text() == story().text
    assert tab.get_by_role("button").all_text_contents() == ["1 Ana person 3", "2 brat person 2"]
    assert style(tab.locator(".coref-zero"), "content", "::before") == '"Ø"'
    ana, brother, own, zero, him = (style(mark, "backgroundColor") for mark in tab.locator("mark").all())
    assert ana == own == zero != brother == him


def test_pointing_lights_a_chain_and_a_click_holds_it(tab):
    tab.set_content(viewer.html(story()))
    ana, him = tab.locator("mark").first, tab.locator("mark").last
    plain = style(ana, "backgroundColor")
    tab.locator("mark mark").hover()
    assert lit(tab) == ANA and style(ana, "backgroundColor") != plain
    tab.mouse.move(0, 0)
    assert lit(tab) == []
    him.click()
    tab.mouse.move(0, 0)
    assert lit(tab) == BROTHER
    assert tab.get_by_role("button", pressed=True).text_content() == "2 brat person 2"
    tab.keyboard.press("Escape")
    assert lit(tab) == []


def test_the_keyboard_reaches_every_entity_and_mention(tab):
    tab.set_content(viewer.html(story()))
    tab.keyboard.press("Tab")
    assert lit(tab) == ANA
    tab.keyboard.press("ArrowDown")
    assert lit(tab) == BROTHER
    visited = []
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"):
        tab.keyboard.press(key)
        visited.append(focused(tab))
    assert visited == BROTHER * 2
    assert tab.get_by_role("status").text_content() == "2/2: ga (brat · noun)"
    tab.keyboard.press("ArrowUp")
    assert focused(tab) == "1 Ana person 3"


def test_views_in_a_notebook_leave_each_other_and_the_notebook_alone(tab):
    tab.set_content("<mark id='own'>notebook</mark><div class='cell'></div><div class='cell'></div>")
    before = style(tab.locator("#own"), "backgroundColor"), style(tab.locator("body"), "font")
    first, second = tab.locator(".cell").all()
    for cell in (first, second):
        cell.evaluate(
            "(cell, markup) => cell.append(document.createRange().createContextualFragment(markup))",
            viewer.html(story())._repr_html_(),
        )
    second.locator("mark").first.click()  # a second set of listeners would undo this
    first.locator("mark").last.hover()
    assert (lit(first), lit(second)) == (BROTHER, ANA)
    assert before == (style(tab.locator("#own"), "backgroundColor"), style(tab.locator("body"), "font"))


@pytest.mark.parametrize("render", [viewer.html, lambda document: viewer.differences([document], [document])])
def test_markup_in_a_document_stays_text(tab, render):
    markup = "\"'></title></mark><script>alert(1)</script><b>&amp;"
    document = annotated(f"{markup} vidi {markup}", (markup, (0,), (2,)), id=markup)
    document.model = document.lang = document.entities[0].type = document.entities[0].mentions[0].kind = markup
    tab.set_content(render(document)._repr_html_())  # as in a notebook, without the page's own policy
    assert tab.locator(".coref-text").first.text_content() == document.text
    assert tab.locator("h2").text_content() == markup
    assert (tab.locator("b").count(), tab.locator("script").count()) == (0, 1)


def test_differences_light_both_sides_and_can_hide_what_agrees(tab):
    response = annotated(STORY, ("Ana", (0,), (2,)), ("brat", (2, 3), (6,)))
    tab.set_content(viewer.differences([story()], [response]))
    tab.locator("mark").first.hover()
    assert lit(tab) == ["Ana", "svoga", "Ana", "svoga", ""]
    assert tab.locator("td:visible").count() == 6
    tab.get_by_label("Only the sentences that differ").check()
    assert tab.locator("td:visible").all_text_contents() == ["Zove ga ."] * 2


def test_a_phone_needs_no_sideways_scrolling(tab):
    tab.set_viewport_size({"width": 360, "height": 640})
    tab.set_content(viewer.html(annotated("dugo" * 100 + " ono", ("dugo" * 100, (0,), (1,)))))
    assert tab.evaluate("document.documentElement.scrollWidth") == 360
