import re
import socket
import subprocess
import sys

import httpx
from service_support import CHAIN, TEXT, chains

from classla_coref import cli


def test_serve_listens_on_loopback_and_logs_no_text():
    command = [sys.executable, "-m", "classla_coref", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        try:
            url = next(found[0] for line in process.stdout if (found := re.search(r"http://127\.0\.0\.1:\d+", line)))
            with httpx.Client(base_url=url, timeout=60, trust_env=False) as client:
                answer = client.get("/process", params={"data": TEXT, "tokenizer": ""})
                client.get("/process", params={"data": TEXT})
                client.get("/Split")
                client.post("/process", content=TEXT, headers={"Content-Type": "multipart/form-data; boundary=Split"})
        finally:
            process.terminate()
        log = process.stdout.read()
    assert CHAIN in chains(answer.json()["result"])
    requests = [line.rsplit(" ", 2)[0] for line in log.splitlines()]
    assert requests == ["GET /process 200", "GET /process 400", "GET - 404", "POST /process 400"]


def test_a_port_in_use_is_one_line(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert cli.run(["serve", "--port", str(taken.getsockname()[1])]) == 1
    assert "cannot listen" in capsys.readouterr().err


def test_the_missing_extra_is_named(capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "fastapi", None)
    assert cli.run(["serve", "--port", "0"]) == 1
    assert "pip install '.[serve]'" in capsys.readouterr().err
