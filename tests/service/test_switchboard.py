"""Files are fetched only from servers that these tests start on loopback."""

import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

import pytest
from service_support import TEXT

from classla_coref.errors import CorefError
from classla_coref.service.fetching import host_and_port


class Storage(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        path, _, target = self.path.partition("?")
        self.send_response({"/moved": 302, "/loop": 302, "/missing": 404}.get(path, 200))
        self.send_header("Location", unquote(target) or "/loop")
        if path == "/packed":
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        if path == "/stalled":
            self.rfile.read(1)  # until the service hangs up
        else:
            self.wfile.write(TEXT.encode("utf-16") * (50 if path == "/large" else 1))

    def log_message(self, *_):
        pass


def storage():
    with ThreadingHTTPServer(("127.0.0.1", 0), Storage) as server:
        server.asked, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


listed = pytest.fixture(storage, name="listed")
unlisted = pytest.fixture(storage, name="unlisted")


@pytest.fixture
def arrive(start, listed):
    client = start(allowed_hosts=(listed.server_address,), max_body=1000)
    return lambda address: client.get("/", params={"input": address, "lang": "hr"})


def test_the_description_follows_the_registrys_second_format(start):
    client = start(public_url="https://example.org/coref", contact="coref@example.org", max_body=1000)
    description = client.get("/switchboard.json").json()
    required = "formatVersion id task deployment integrationType name description logo homepage creators contact inputs"
    assert set(description) == {*required.split(), "authentication", "webApplication"}
    (text,) = description["inputs"]
    assert (text["languages"], text["maxSize"]) == (["hrv"], 1000)
    assert description["contact"] == {"email": "coref@example.org"}
    assert description["webApplication"]["url"] == "https://example.org/coref/"
    assert description["webApplication"]["queryParameters"] == [{"name": "input", "bind": f"{text['id']}/dataurl"}]


def test_nothing_is_fetched_by_default(client, unlisted):
    answer = client.get("/", params={"input": f"{unlisted.url}/a.txt"})
    assert answer.status_code == 403 and "--allow-host" in answer.text
    assert unlisted.asked == []


@pytest.mark.parametrize("path", ["/a.txt", "/moved?/a.txt"])
def test_a_listed_hosts_file_fills_the_form(arrive, listed, path):
    assert f"{TEXT}</textarea>" in arrive(listed.url + path).text


def test_a_host_listed_without_a_port_has_all(start, listed):
    client = start(allowed_hosts=(host_and_port("127.0.0.1"),))
    assert TEXT in client.get("/", params={"input": listed.url}).text


def test_an_unlisted_host_is_not_reached_through_a_listed_one(arrive, listed, unlisted):
    disguised = f"{listed.url}@{unlisted.url.removeprefix('http://')}/"
    answers = map(arrive, [unlisted.url, f"{listed.url}/moved?{unlisted.url}", disguised])
    assert [answer.status_code for answer in answers] == [403, 403, 400]
    assert unlisted.asked == []


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [("/loop", 424, "redirects"), ("/missing", 424, "404"), ("/large", 413, "1,000"), ("/packed", 424, "compressed")],
)
def test_a_file_that_cannot_be_had(arrive, listed, path, status, cause):
    answer = arrive(listed.url + path)
    assert answer.status_code == status and cause in answer.text.partition('id="error"')[2].partition("</p>")[0]


def test_a_server_that_stalls_or_is_down(start, listed):
    with socket.socket() as down:
        down.bind(("127.0.0.1", 0))
        client = start(allowed_hosts=(listed.server_address, down.getsockname()), transfer_seconds=0.5)
        for address in (f"{listed.url}/stalled", f"http://127.0.0.1:{down.getsockname()[1]}"):
            assert client.get("/", params={"input": address}).status_code == 424


def test_only_http_urls_are_taken(arrive, tmp_path):
    path = tmp_path / "a.txt"
    path.write_text(TEXT, encoding="utf-8")
    assert {arrive(address).status_code for address in (path.as_uri(), str(path), "http://", "http://127.0.0.1:x")} == {
        400
    }


def test_the_operators_list_holds_hosts():
    assert host_and_port("Files.Example.org:443") == ("files.example.org", 443)
    for wrong in ("https://example.org/", "*.example.org", "", "example.org:web"):
        with pytest.raises(CorefError, match="HOST:PORT"):
            host_and_port(wrong)
