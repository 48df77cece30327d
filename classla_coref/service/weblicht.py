"""`/weblicht/coref`: the document is the body, and it comes back with one more layer."""

from fastapi import APIRouter, Request, Response
from python_multipart.multipart import parse_options_header

from classla_coref import formats
from classla_coref.document import Document
from classla_coref.service.answers import Refusal
from classla_coref.service.exchange import loss_headers, read_documents, recognised_format
from classla_coref.service.layers import GivenLayers
from classla_coref.service.models import models_of

ANSWER_TYPES = {"conllu": "application/conllu; charset=utf-8", "tcf": "text/tcf+xml"}
FORMATS_BY_TYPE = {
    "text/plain": None,  # told by its content
    "application/conllu": "conllu",
    "text/tcf+xml": "tcf",
    "application/xml": "tcf",
    "text/xml": "tcf",
}
UNTYPED = ("", "application/octet-stream", "application/x-www-form-urlencoded")  # the last is curl's default

router = APIRouter(tags=["WebLicht"])


@router.post(
    "/weblicht/coref",
    summary="Add coreference to text, CoNLL-U or TCF",
    description="TCF comes back as TCF, the others as CoNLL-U.",
    response_class=Response,
    responses={200: {"content": {media_type: {} for media_type in ANSWER_TYPES.values()}}},
    openapi_extra={"requestBody": {"content": {media_type: {} for media_type in FORMATS_BY_TYPE}}},
)
async def coref(request: Request, model: str | None = None) -> Response:
    declared, options = parse_options_header(request.headers.get("content-type", ""))
    media_type = declared.decode("latin-1").lower()
    if media_type not in FORMATS_BY_TYPE and media_type not in UNTYPED:
        raise Refusal(415, f"the content type {media_type!r} is not one of: {', '.join(FORMATS_BY_TYPE)}")
    data = await request.body()
    layers = GivenLayers()
    output = "conllu"

    def read() -> list[Document]:
        nonlocal output
        text = formats.decode(data, options.get(b"charset", b"").decode("latin-1") or None)
        format = FORMATS_BY_TYPE.get(media_type) or recognised_format(text)
        output = "tcf" if format == "tcf" else "conllu"
        documents = read_documents(text, format)
        layers.remember(documents)
        return documents

    def write(documents: list[Document]) -> Response:
        layers.restore()
        result = formats.write_string(documents, output)
        return Response(result, media_type=ANSWER_TYPES[output], headers=loss_headers(documents, output))

    return await models_of(request).named(model).answer(request, len(data), read, write)
