"""Real servers on loopback, in threads of the test process, around one real annotator."""

import socket
import threading
from contextlib import ExitStack

import httpx
import pytest
import uvicorn

from classla_coref.annotator import Annotator
from classla_coref.service.app import create_app
from classla_coref.service.settings import Settings


@pytest.fixture(scope="session")
def annotator():
    annotator = Annotator("hr")
    assert annotator.parser
    return annotator


@pytest.fixture
def start(annotator):
    """Gives a function that starts a service and returns a client of it."""
    with ExitStack() as stack:

        def start(*annotators, **settings):
            listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
            app = create_app(annotators or [annotator], Settings(**settings))
            server = uvicorn.Server(uvicorn.Config(app, log_config=None, access_log=False, ws="none"))
            thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
            thread.start()
            stack.callback(thread.join, 10)
            stack.callback(setattr, server, "should_exit", True)
            url = f"http://127.0.0.1:{listener.getsockname()[1]}"
            return stack.enter_context(httpx.Client(base_url=url, timeout=60, trust_env=False))

        yield start


@pytest.fixture
def client(start):
    return start()
