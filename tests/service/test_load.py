"""Limits, queueing and logging. A gate before the real annotator stands in for slow work, so nothing is timed."""

import http.client
import logging
import threading
import time
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor

import pytest
from service_support import TEXT

from classla_coref.batching import BATCH_CHARACTERS
from classla_coref.document import Document
from classla_coref.errors import CorefError
from classla_coref.service.lanes import Job, Lane


class Gated:
    """Holds a batch that has the word "čekaj" until it is opened, and fails on "greška" and "kvar"."""

    def __init__(self, annotator):
        self.annotator, self.resolver, self.lang = annotator, annotator.resolver, annotator.lang
        self.reached, self.opened = threading.Event(), threading.Event()
        self.batches = []

    def annotate(self, documents):
        documents = list(documents)
        texts = [document.text.strip() for document in documents]
        self.batches.append(texts)
        if "čekaj" in texts:
            self.reached.set()
            self.opened.wait(60)
        for word, error in ("greška", CorefError), ("kvar", KeyError):
            if word in texts:
                raise error(word)
        return self.annotator.annotate(documents)


@pytest.fixture
def gated(annotator):
    gated = Gated(annotator)
    yield gated
    gated.opened.set()


@pytest.fixture
def background():
    pool = ThreadPoolExecutor()
    yield pool.submit
    pool.shutdown(wait=False)


def resolve(client, text):
    return client.post("/api/resolve", json={"text": text})


def submit(lane, text):
    return lane.submit(Job(len(text), lambda: [Document(text=text)], lambda documents: documents[0].text))


def begin_upload(client, length):
    connection = http.client.HTTPConnection(client.base_url.host, client.base_url.port, timeout=60)
    connection.putrequest("POST", "/api/file")
    connection.putheader("Content-Length", str(length))
    connection.endheaders()
    return connection


def test_waiting_requests_share_a_batch_and_a_cancelled_one_is_skipped(gated):
    lane = Lane(gated)
    submit(lane, "čekaj")
    assert gated.reached.wait(60)
    one, gone, other = (submit(lane, text) for text in ("jedan", "dva", "tri"))
    gone.cancel()
    gated.opened.set()
    assert (one.result(60), other.result(60)) == ("jedan", "tri")
    assert gated.batches == [["čekaj"], ["jedan", "tri"]]


def test_a_bad_request_does_not_fail_its_batch(gated):
    lane = Lane(gated)
    submit(lane, "čekaj")
    assert gated.reached.wait(60)
    one, bad, other = (submit(lane, text) for text in ("jedan", "greška", "tri"))
    gated.opened.set()
    assert (one.result(60), str(bad.exception(60)), other.result(60)) == ("jedan", "greška", "tri")


def test_concurrent_clients_get_the_chains_that_they_would_get_alone(client, background):
    def chains(text):
        found = resolve(client, text).json()["chains"]
        return [[(mention["text"], mention["start_char"]) for mention in chain["mentions"]] for chain in found]

    texts = [TEXT.replace("Ana", name) for name in ("Ana", "Marija", "Ivana", "Vesna", "Jasna", "Katarina")]
    together = [background(chains, text) for text in texts]
    assert [answer.result() for answer in together] == [chains(text) for text in texts]


def test_a_long_request_blocks_neither_health_nor_a_short_one(start, gated, background):
    client = start(gated)
    long = background(resolve, client, "čekaj" + " " * BATCH_CHARACTERS)
    assert gated.reached.wait(60)
    assert client.get("/health").json() == {"status": "ok", "model": gated.resolver.name}
    assert resolve(client, TEXT).status_code == 200
    assert not long.done()
    gated.opened.set()
    assert long.result().status_code == 200


def test_a_full_queue_gives_503_until_there_is_room(start, gated, background):
    client = start(gated, max_queue=1)
    first = background(resolve, client, "čekaj")
    assert gated.reached.wait(60)
    refused = resolve(client, TEXT)
    assert (refused.status_code, refused.headers["Retry-After"]) == (503, "1")
    assert [client.get(path).status_code for path in ("/health", "/health?probe", "/models", "/")] == [200] * 4
    gated.opened.set()
    assert first.result().status_code == resolve(client, TEXT).status_code == 200


def test_a_client_that_leaves_frees_its_place(start, gated):
    client = start(gated, max_queue=1)
    connection = begin_upload(client, len("čekaj".encode()))
    connection.send("čekaj".encode())
    assert gated.reached.wait(60)
    connection.close()
    assert any(client.get("/models?probe").is_success or time.sleep(0.05) for _ in range(600))


def test_a_large_body_is_refused_however_it_is_sent(start):
    client = start(max_body=100)
    assert client.post("/api/file", content=b"a" * 100).status_code == 200
    assert begin_upload(client, 101).getresponse().status == 413
    chunked = client.post("/api/file", content=iter([b"a" * 60] * 2))
    assert chunked.status_code == 413 and "100 bytes" in chunked.text
    with pytest.raises(urllib.error.HTTPError, match="413"):  # this client reads only when it has sent everything
        urllib.request.urlopen(f"{client.base_url}/process", b"a" * 20_000_000)


def test_an_upload_that_stalls_is_given_up(start):
    assert begin_upload(start(transfer_seconds=0.05), 10).getresponse().status == 408


def test_every_answer_names_the_model_and_allows_any_origin(start, gated):
    client = start(gated, max_body=100)
    preflight = {"Origin": "http://127.0.0.1", "Access-Control-Request-Method": "POST"}
    answers = [
        *map(client.get, ("/", "/nowhere", "/process", "/weblicht/coref")),
        *(resolve(client, text) for text in (TEXT, "a" * 100, "kvar")),
        client.options("/api/resolve", headers=preflight),
    ]
    assert [answer.status_code for answer in answers] == [200, 404, 400, 405, 200, 413, 500, 200]
    assert {answer.headers["X-Coref-Model"] for answer in answers} == {gated.resolver.name}
    assert {answer.headers["Access-Control-Allow-Origin"] for answer in answers} == {"*"}


def test_a_failure_is_logged_by_its_place_and_not_by_its_message(start, gated, caplog):
    with caplog.at_level(logging.INFO, "classla_coref"):
        assert "its log says where" in resolve(start(gated), "kvar").text
    assert "KeyError" in caplog.text and "in annotate" in caplog.text
    assert "kvar" not in caplog.text
