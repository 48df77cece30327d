"""The loaded models, and the way from a request to one of them."""

import asyncio
import re
from collections.abc import Callable, Sequence

from fastapi import Request, Response
from starlette.requests import ClientDisconnect

from classla_coref import languages
from classla_coref.annotator import Annotator
from classla_coref.batching import BATCH_CHARACTERS
from classla_coref.document import Document
from classla_coref.errors import CorefError
from classla_coref.service.answers import MODEL_HEADER, header_value
from classla_coref.service.lanes import Job, Lane


class ServedModel:
    def __init__(self, annotator: Annotator) -> None:
        self.annotator = annotator
        self.name: str = annotator.resolver.name
        # A novel takes a minute, and short requests should not wait behind it.
        self._short, self._long = Lane(annotator), Lane(annotator)

    async def answer(
        self,
        request: Request,
        size: int,
        read: Callable[[], list[Document]],
        write: Callable[[list[Document]], Response],
    ) -> Response:
        """Read, resolve and write in a lane. A request whose client leaves gives up its place in the queue."""
        await request.body()
        lane = self._short if size < BATCH_CHARACTERS else self._long
        answer = asyncio.wrap_future(lane.submit(Job(size, read, write)))
        departure = asyncio.ensure_future(request.receive())
        try:
            await asyncio.wait([answer, departure], return_when=asyncio.FIRST_COMPLETED)
        finally:
            departure.cancel()
            answer.cancel()
        if answer.cancelled():
            raise ClientDisconnect
        response: Response = answer.result()
        response.headers[MODEL_HEADER] = header_value(self.name)
        return response


class Models:
    """The first is the default."""

    def __init__(self, annotators: Sequence[Annotator]) -> None:
        self.all = [ServedModel(annotator) for annotator in annotators]
        self.default = self.all[0]
        self.names = [model.name for model in self.all]
        if len(set(self.names)) < len(self.names):
            raise CorefError(f"the models must have different names, and these are: {', '.join(self.names)}")
        self._aliases = {alias: model for model in reversed(self.all) for alias in _aliases(model)}

    def named(self, name: str | None) -> ServedModel:
        if not name:
            return self.default
        if name not in self._aliases:
            raise CorefError(f"unknown model {name!r}; this service has: {', '.join(self.names)}")
        return self._aliases[name]


def _aliases(model: ServedModel) -> list[str]:
    """As in UDPipe: the name, the name cut short at a hyphen or a space, and the language."""
    language = languages.get(model.annotator.lang)
    shortened = [model.name[: cut.start()] for cut in re.finditer("[- ]", model.name)]
    return [model.name, *shortened, language.code, language.iso_639_3 or language.code]


def models_of(request: Request) -> Models:
    models: Models = request.app.state.models
    return models
