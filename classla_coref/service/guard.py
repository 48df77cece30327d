"""What holds for every request: the limits, the common headers, and a log without users' text."""

import asyncio
import logging
import time
import traceback
from contextlib import suppress

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from classla_coref.errors import CorefError, LimitError
from classla_coref.service.answers import MODEL_HEADER, Refusal, error_answer, header_value
from classla_coref.service.settings import Settings

LINGER_SECONDS = 5

log = logging.getLogger("classla_coref.service")


class Guard:
    """ASGI middleware. The routes behind it get a body that is whole and within the limit."""

    def __init__(self, app: ASGIApp, settings: Settings, model: str) -> None:
        self.app = app
        self.settings = settings
        self.admitted = 0
        self.headers = {
            MODEL_HEADER: header_value(model),
            "Access-Control-Allow-Origin": "*",
            "Access-Control-Expose-Headers": "*",
            "Cache-Control": "no-store",
            "X-Content-Type-Options": "nosniff",
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        started, status = time.monotonic(), 0

        async def send_with_headers(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                headers = MutableHeaders(scope=message)
                for name, value in self.headers.items():
                    headers.setdefault(name, value)
            await send(message)

        try:
            await self._admit(scope, receive, send_with_headers)
        except ClientDisconnect:
            pass
        except CorefError as error:
            await _refuse_unread(scope, receive, send_with_headers, error)
        except Exception as error:
            # The exception's message may quote the text, so only its type and place are logged.
            log.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
            if not status:
                failure = Refusal(500, "the service failed on this request; its log says where")
                await error_answer(scope["path"], failure)(scope, receive, send_with_headers)
        # The query and an unknown path may be text too.
        route = scope["path"] if "endpoint" in scope else "-"
        log.info("%s %s %s %.0f ms", scope["method"], route, status or "gone", 1000 * (time.monotonic() - started))

    async def _admit(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        length = int(headers.get("content-length", 0))
        self._check_size(length)
        brings_work = bool(length or "transfer-encoding" in headers or scope["query_string"])
        if not brings_work or (scope["path"] == "/health" and scope["method"] != "POST"):
            return await self.app(scope, receive, send)
        if self.admitted >= self.settings.max_queue:
            raise Refusal(503, f"the queue is full ({self.settings.max_queue} requests); try again shortly")
        self.admitted += 1
        try:
            unread = [{"type": "http.request", "body": await self._body(Request(scope, receive))}]

            async def replay() -> Message:
                return unread.pop() if unread else await receive()

            await self.app(scope, replay, send)
        finally:
            self.admitted -= 1

    async def _body(self, request: Request) -> bytes:
        async def read() -> bytes:
            body = bytearray()
            async for chunk in request.stream():
                body += chunk
                self._check_size(len(body))
            return bytes(body)

        try:
            return await asyncio.wait_for(read(), self.settings.transfer_seconds)
        except TimeoutError:
            raise Refusal(408, f"the request did not arrive within {self.settings.transfer_seconds:g} s") from None

    def _check_size(self, size: int) -> None:
        if size > self.settings.max_body:
            raise LimitError(f"the request is over the limit of {self.settings.max_body:,} bytes; send it in parts")


async def _refuse_unread(scope: Scope, receive: Receive, send: Send, error: CorefError) -> None:
    """Answer at once, then discard the upload: closing on a client that is still sending would hide the answer."""

    async def discard() -> None:
        while (await receive()).get("more_body"):
            pass

    answer = error_answer(scope["path"], error)
    answer.headers["Connection"] = "close"
    await send({"type": "http.response.start", "status": answer.status_code, "headers": answer.raw_headers})
    await send({"type": "http.response.body", "body": answer.body, "more_body": True})
    with suppress(asyncio.TimeoutError):
        await asyncio.wait_for(discard(), LINGER_SECONDS)
    await send({"type": "http.response.body"})
