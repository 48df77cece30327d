"""The service under load on loopback, beside `classla_coref.pipe` on the same texts.

    python benchmarks/service.py DATA [--seconds 60] [--clients 16]

Times are wall-clock, so the machine should be quiet. The exit status is 1 where a target is missed.
"""

import argparse
import http.client
import json
import lzma
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path

import psutil
from timing import first_words, row, short_texts

import classla_coref

LEAST_SHARE = 0.8  # of the library's words/s
MOST_GROWTH = 0.02  # of the resident memory; the allocator's own ups and downs are about that large
USUAL_WORDS = 500


@dataclass
class Load:
    answered: list[str] = field(default_factory=list)  # the texts
    latencies: list[float] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)
    memory: list[int] = field(default_factory=list)
    health: list[float] = field(default_factory=list)
    seconds: float = 0
    cpu_seconds: float = 0


@contextmanager
def serving() -> Iterator[tuple[psutil.Process, int]]:
    with tempfile.TemporaryDirectory() as folder, (path := Path(folder, "log")).open("w") as log:
        process = subprocess.Popen([sys.executable, "-m", "classla_coref", "serve", "--port", "0"], stderr=log)
        try:
            while not (address := re.search(r"http://127\.0\.0\.1:(\d+)/", path.read_text())):
                if process.poll() is not None:
                    raise SystemExit(path.read_text())
                time.sleep(0.1)
            yield psutil.Process(process.pid), int(address[1])
        finally:
            process.terminate()
            process.wait()


def request(port: int, path: str, text: str | None = None) -> float:
    """The seconds that a right answer took."""
    start = time.perf_counter()
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=300)) as connection:
        if text is None:
            connection.request("GET", path)
        else:
            connection.request("POST", path, json.dumps({"text": text}), {"Content-Type": "application/json"})
        answer = connection.getresponse()
        body = answer.read()
    seconds = time.perf_counter() - start
    if answer.status != 200 or json.loads(body).get("text") != text:
        raise ValueError(f"{answer.status} {body[:100]!r}")
    return seconds


def under_load(server: psutil.Process, port: int, texts: Iterator[str], clients: int, seconds: float) -> Load:
    load = Load()
    start, cpu_start = time.perf_counter(), sum(server.cpu_times()[:2])

    def client() -> None:
        while time.perf_counter() < start + seconds:
            text = next(texts)
            try:
                load.latencies.append(request(port, "/api/resolve", text))
                load.answered.append(text)
            except (OSError, ValueError, http.client.HTTPException) as error:
                load.failures.append(repr(error))

    with ThreadPoolExecutor(clients) as pool:
        running = [pool.submit(client) for _ in range(clients)]
        while time.perf_counter() < start + seconds:
            time.sleep(0.25)
            load.memory.append(server.memory_info().rss)
            load.health.append(request(port, "/health"))
    for each in running:
        each.result()
    load.seconds, load.cpu_seconds = time.perf_counter() - start, sum(server.cpu_times()[:2]) - cpu_start
    return load


def library(warm_up: list[str], texts: list[str]) -> tuple[int, float, float]:
    """Words, seconds and CPU seconds."""
    nlp = classla_coref.pipeline("hr")
    list(classla_coref.pipe(nlp, warm_up))
    start, cpu_start = time.perf_counter(), time.process_time()
    words = sum(doc.num_words for doc in classla_coref.pipe(nlp, texts))
    return words, time.perf_counter() - start, time.process_time() - cpu_start


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder with hr/raw.jsonl.xz")
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--clients", type=int, default=16)
    arguments = parser.parse_args()
    with lzma.open(arguments.data / "hr" / "raw.jsonl.xz", "rt", encoding="utf-8") as lines:
        corpus = [json.loads(line)["text"] for line in lines]
    texts = cycle(short_texts(corpus, 4000))
    long_texts = sorted(corpus, key=len)[-3:]

    with serving() as (server, port):
        warm_up = under_load(server, port, texts, arguments.clients, arguments.seconds / 4)
        load = under_load(server, port, texts, arguments.clients, arguments.seconds)
        usual, large = (
            statistics.median(request(port, "/api/resolve", first_words(text, size)) for text in long_texts)
            for size in (USUAL_WORDS, 10 * USUAL_WORDS)
        )
    words, seconds, cpu_seconds = library(warm_up.answered, load.answered)

    failures = warm_up.failures + load.failures
    share = seconds / load.seconds
    third = max(len(load.memory) // 3, 1)
    before, after = statistics.median(load.memory[:third]), statistics.median(load.memory[-third:])
    print("| Measure | Figure | Target | Details |\n| --- | --- | --- | --- |")
    row(
        f"Failed requests, {arguments.clients} clients for {arguments.seconds:g} s",
        str(len(failures)),
        "0",
        failures[0] if failures else f"{len(load.answered)} answered, median {statistics.median(load.latencies):.2f} s",
    )
    row(
        "Words/s against `pipe`",
        f"{share:.0%}",
        f"{LEAST_SHARE:.0%}",
        f"{words / load.seconds:,.0f} and {words / seconds:,.0f}; by CPU time {cpu_seconds / load.cpu_seconds:.0%}",
    )
    row(
        "Memory growth, first third to last",
        f"{after / before - 1:+.1%}",
        f"under {MOST_GROWTH:.0%}",
        f"{before / 1e6:.0f} to {after / 1e6:.0f} MB",
    )
    row("Slowest `/health` under load", f"{1000 * max(load.health):.0f} ms", "", f"of {len(load.health)}")
    row(
        f"A request of {10 * USUAL_WORDS:,} words against {USUAL_WORDS}",
        f"{large / usual:.1f} times",
        "",
        f"{large:.2f} and {usual:.2f} s",
    )
    return int(bool(failures) or share < LEAST_SHARE or after > before * (1 + MOST_GROWTH))


if __name__ == "__main__":
    sys.exit(main())
