"""The service's own endpoints: JSON, files in any format, and health."""

import re
from typing import Annotated, Any, Literal
from urllib.parse import quote

from fastapi import APIRouter, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ConfigDict, Field

from classla_coref import formats, viewer
from classla_coref.document import Document
from classla_coref.formats.output import file_stem
from classla_coref.formats.registry import COMPRESSED, split_name
from classla_coref.hosts.chains import Chain
from classla_coref.service.answers import Refusal
from classla_coref.service.exchange import loss_headers, read_documents, recognised_format
from classla_coref.service.models import models_of
from classla_coref.viewer.labels import LABELS

UNNAMED = "document"  # the id that a reader gives where a string has none


class Text(BaseModel):
    """Other keys pass through to the answer."""

    model_config = ConfigDict(extra="allow")

    text: str = Field(examples=["Ana je stigla. Rekla je da joj se grad sviđa."])
    id: str | int | None = None
    model: str | None = Field(None, description="A name from /models; by default the first")


class Resolved(BaseModel):
    """A document in the `json` format. Offsets count Unicode characters of `text`."""

    model_config = ConfigDict(extra="allow")

    id: str
    text: str
    model: str
    sentences: list[Any]
    chains: list[Chain]


class Problem(BaseModel):
    detail: str


class Health(BaseModel):
    status: Literal["ok"]
    model: str


PROBLEMS: dict[int | str, dict[str, Any]] = {
    400: {"model": Problem, "description": "Input that cannot be read, or an unknown model or format"},
    413: {"model": Problem, "description": "Input past a limit"},
    422: {"model": Problem, "description": "A request that breaks this schema"},
    503: {"model": Problem, "description": "The queue is full"},
}

router = APIRouter(tags=["API"])


@router.get("/health", summary="Whether the service is up")
@router.head("/health", include_in_schema=False)
async def health(request: Request) -> Health:
    return Health(status="ok", model=models_of(request).default.name)


@router.post("/api/resolve", summary="The chains of a text", response_model=Resolved, responses=PROBLEMS)
async def resolve(request: Request, given: Text) -> Response:
    data = await request.body()

    def read() -> list[Document]:
        return read_documents(re.sub("[\r\n]", " ", formats.decode(data)), "json")  # one document, one line

    def write(documents: list[Document]) -> Response:
        return Response(formats.write_string(documents, "json"), media_type="application/json")

    return await models_of(request).named(given.model).answer(request, len(data), read, write)


@router.post(
    "/api/file",
    summary="Resolve a file, from any format to any other",
    description="The file is the body. What does not fit one file comes back as a ZIP archive.",
    response_class=Response,
    responses=PROBLEMS,
    openapi_extra={"requestBody": {"content": {"application/octet-stream": {}}}},
)
async def file(
    request: Request,
    source: Annotated[str | None, Query(alias="from", description="By default the name's, or the content's")] = None,
    to: str = "json",
    name: Annotated[str, Query(description="The file's name", max_length=255)] = "",
    encoding: Annotated[str | None, Query(description="By default it is detected")] = None,
    model: str | None = None,
    ui: Annotated[Literal["en", "hr"], Query(description="The language of an html page's own words")] = "en",
) -> Response:
    if request.headers.get("content-type", "").lower().startswith("multipart/"):
        raise Refusal(415, "send the file itself as the body (curl --data-binary @FILE), or the form to /process")
    if name.lower().endswith(COMPRESSED):
        raise Refusal(415, "unpack the file first")
    data = await request.body()
    formats.get(to, "write")
    stem = split_name(name)[0] or UNNAMED

    def read() -> list[Document]:
        format = source or formats.format_of(name)
        text = formats.decode(data, encoding)
        documents = read_documents(text, recognised_format(text) if format == "text" and not source else format)
        for document in documents:
            if document.id == UNNAMED:
                document.id = stem
        return documents

    def write(documents: list[Document]) -> Response:
        if to == "html":
            content, media_type, extension = viewer.page(documents, LABELS[ui]).encode(), "text/html", ".html"
        else:
            content, media_type, extension = formats.download(documents, to)
        file_name = quote(f"{file_stem(stem)}.coref{extension}", safe="")
        headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{file_name}", **loss_headers(documents, to)}
        return Response(content, media_type=media_type, headers=headers)

    return await models_of(request).named(model).answer(request, len(data), read, write)


def causes(error: RequestValidationError) -> str:
    """One line that says what is wrong and where, without the copy of the input that FastAPI would add."""

    def cause(problem: dict[str, Any]) -> str:
        if problem["type"] == "json_invalid":
            return f"the body is not JSON: {problem['ctx']['error']} at character {problem['loc'][-1]}"
        if tuple(problem["loc"]) == ("body",):
            return 'the body must be an object such as {"text": "..."}, sent with Content-Type: application/json'
        return f"{problem['loc'][1]}: {problem['msg']}"

    return "; ".join(map(cause, error.errors()))
