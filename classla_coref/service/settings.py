"""What the operator chooses. The command line imports this without the `serve` extra."""

from dataclasses import dataclass

MAX_BODY = 4 * 1024 * 1024  # as LINDAT's services
MAX_QUEUE = 64


@dataclass(frozen=True)
class Settings:
    max_body: int = MAX_BODY  # bytes of a request, or of a fetched file
    max_queue: int = MAX_QUEUE  # requests that are being received, waiting or being resolved
    transfer_seconds: float = 60  # to receive a request's body, or to fetch a file
    allowed_hosts: tuple[tuple[str, int | None], ...] = ()  # each a host and its port, or None for any
    public_url: str | None = None
    contact: str | None = None  # an e-mail address
