import pytest
from browser import chromium, tab  # noqa: F401
from service_support import CHAIN, CONLLU, TEXT, chains

from classla_coref import formats

# ruff: noqa: F811


@pytest.fixture
def front(start, tab):
    tab.goto(str(start(max_body=2000).base_url))
    return tab


def paste(front, text):
    front.get_by_label("Paste a text").fill(text)
    front.get_by_role("button", name="Find the chains").click()


def choose(front, name, content):
    front.get_by_label("or choose a file").set_input_files({"name": name, "mimeType": "", "buffer": content})


@pytest.mark.parametrize(("accepted", "query", "lang"), [("hr-HR,en", "", "hr"), ("de", "", "en"), ("de", "hr", "hr")])
def test_the_page_opens_in_the_readers_language(client, accepted, query, lang):
    assert f'<html lang="{lang}">' in client.get(f"/?ui={query}", headers={"Accept-Language": accepted}).text


def test_a_pasted_text_is_shown_and_can_be_downloaded(front):
    text = TEXT + "\n</textarea><script>alert(1)</script>"
    paste(front, text)
    assert front.locator(".coref-text").text_content() == text
    front.get_by_role("button", name="Ana Babić").hover()
    assert front.locator("mark.coref-lit").all_text_contents()[:2] == CHAIN
    assert front.locator("#downloads button").all_text_contents() == formats.names("write")
    front.get_by_label("Paste a text").fill("Nešto drugo.")
    with front.expect_download() as download:
        front.get_by_role("button", name="conllu").click()
    assert download.value.suggested_filename == "document.coref.conllu"
    assert chains(download.value.path().read_text(encoding="utf-8"))[0][:2] == CHAIN


def test_switching_to_croatian_keeps_the_text_and_translates_the_view(front):
    front.get_by_role("button", name="Example").click()
    front.get_by_role("group", name="Entities").wait_for()
    front.get_by_role("button", name="Hrvatski").click()
    front.get_by_role("group", name="Entiteti").wait_for()
    assert front.get_by_label("Zalijepite tekst").input_value() == front.locator(".coref-text").text_content()


@pytest.mark.parametrize(
    ("name", "content", "shown"),
    [("a.txt", TEXT.encode("utf-16"), TEXT), ("a.conllu", CONLLU.encode(), "Ana spava. Ona sanja.")],
    ids=["text", "conllu"],
)
def test_a_chosen_file_is_shown(front, name, content, shown):
    choose(front, name, content)
    assert front.locator(".coref-text").text_content() == shown


def test_errors_are_told_on_the_page(front):
    alert = front.get_by_role("alert")
    paste(front, " ")
    alert.get_by_text("Paste a text or choose a file").wait_for()
    paste(front, "a" * 2001)
    alert.get_by_text("too large").wait_for()
    choose(front, "a.conllu", b"1\tAna\n")
    alert.get_by_text("line 1").wait_for()
    assert not front.locator("#result").is_visible()
