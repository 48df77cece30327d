"""Fetching the file that the Switchboard points to: from listed hosts only, in bounded size, time and redirects."""

import asyncio

import httpx

from classla_coref.errors import CorefError, LimitError
from classla_coref.service.answers import Refusal
from classla_coref.service.settings import Settings

MAX_REDIRECTS = 3
DEFAULT_PORTS = {"http": 80, "https": 443}


def host_and_port(listed: str) -> tuple[str, int | None]:
    """An entry of the operator's list. Without a port, it stands for all ports."""
    try:
        url = httpx.URL(f"//{listed}")
    except httpx.InvalidURL:
        url = httpx.URL()
    if not url.host or set(listed) & set("/@*?#, "):
        raise CorefError(f"--allow-host takes one HOST or HOST:PORT, such as switchboard.clarin.eu, not {listed!r}")
    return url.host, url.port


async def fetch(address: str, settings: Settings) -> bytes:
    try:
        return await asyncio.wait_for(_follow(httpx.URL(address), settings), settings.transfer_seconds)
    except TimeoutError:
        raise Refusal(424, f"the file did not arrive within {settings.transfer_seconds:g} s") from None
    except httpx.InvalidURL, UnicodeError:
        raise CorefError("the file's address is not a valid URL") from None
    except httpx.HTTPError as error:
        raise Refusal(424, f"the file could not be fetched ({type(error).__name__})") from None


async def _follow(url: httpx.URL, settings: Settings) -> bytes:
    _check(url, settings)
    # Uncompressed, so that the bytes that are counted are the bytes that are kept.
    async with httpx.AsyncClient(headers={"Accept-Encoding": "identity"}, timeout=None, trust_env=False) as client:
        for _ in range(MAX_REDIRECTS + 1):
            async with client.stream("GET", url) as response:
                if response.next_request is None:
                    return await _content(response, settings.max_body)
                url = response.next_request.url
            _check(url, settings)
    raise Refusal(424, f"the file's address redirects more than {MAX_REDIRECTS} times")


def _check(url: httpx.URL, settings: Settings) -> None:
    if url.scheme not in DEFAULT_PORTS or not url.host or url.userinfo or not 0 <= (url.port or 0) < 65536:
        raise CorefError("the file's address must be an http or https URL without a user name")
    port = DEFAULT_PORTS[url.scheme] if url.port is None else url.port
    if {(url.host, None), (url.host, port)}.isdisjoint(settings.allowed_hosts):
        raise Refusal(
            403,
            f"this service may not fetch from {url.netloc.decode()}; paste the text, "
            "or ask the operator to list the host with --allow-host",
        )


async def _content(response: httpx.Response, limit: int) -> bytes:
    if response.status_code != 200:
        raise Refusal(424, f"the file's server answered with status {response.status_code}")
    if response.headers.get("Content-Encoding", "identity") != "identity":
        raise Refusal(424, "the file's server compressed it, although asked not to")
    content = bytearray()
    async for chunk in response.aiter_raw():
        content += chunk
        if len(content) > limit:
            raise LimitError(f"the file is over the limit of {limit:,} bytes")
    return bytes(content)
