"""`/process` and `/models` as LINDAT's UDPipe has them, so that its clients work."""

import unicodedata
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse

from classla_coref import formats
from classla_coref.document import Document
from classla_coref.errors import CorefError, FormatError
from classla_coref.service import forms, segmentation
from classla_coref.service.exchange import loss_headers, read_documents
from classla_coref.service.layers import GivenLayers
from classla_coref.service.models import ServedModel, models_of
from classla_coref.version import VERSION

CAPABILITIES = ["tokenizer", "tagger", "parser", "coref"]
LICENCE = "CC BY-SA 4.0"
ACKNOWLEDGEMENTS = ["https://github.com/clarinsi/classla", "https://creativecommons.org/licenses/by-sa/4.0/"]
TOKENIZED_INPUTS = {"horizontal": segmentation.horizontal, "vertical": segmentation.vertical}

DESCRIPTION = (
    "Parameters, in the query or a form: `data`, `model`, `tokenizer`, `input`, `tagger`, `parser`, `output`. "
    "The answer has `model`, `acknowledgements` and `result`."
)

router = APIRouter(tags=["LINDAT"])


@router.get("/models", summary="The loaded models")
@router.post("/models", include_in_schema=False)
async def models(request: Request) -> dict[str, Any]:
    served = models_of(request)
    return {"models": dict.fromkeys(served.names, CAPABILITIES), "default_model": served.default.name}


@router.get("/process", include_in_schema=False)
@router.post("/process", summary="Resolve, as UDPipe parses", description=DESCRIPTION)
async def process(request: Request) -> Response:
    content_type = request.headers.get("content-type", "")
    given = await run_in_threadpool(forms.parameters, request.scope["query_string"], content_type, await request.body())
    if "data" not in given:
        raise CorefError("the parameter 'data' is required")
    data = given.pop("data")
    options = {name: value.decode(errors="replace") for name, value in given.items()}
    model = models_of(request).named(options.get("model"))
    processing = Processing(model, data, options)
    return await model.answer(request, len(data), processing.read, processing.write)


class Processing:
    def __init__(self, model: ServedModel, data: bytes, options: dict[str, str]) -> None:
        self.model = model
        self.data = data
        self.encoding = options.get("encoding")
        self.input = "text" if "tokenizer" in options else options.get("input") or "conllu"
        self.output = options.get("output") or "conllu"
        # Clients also send values such as "1" or "yes", which UDPipe ignores.
        self.tokenizer = {option.partition("=")[0] for option in options.get("tokenizer", "").split(";")}
        self.layers = GivenLayers(redo_tags="tagger" in options, redo_trees="parser" in options)
        if self.input not in TOKENIZED_INPUTS:
            formats.get(self.input, "read")
        if formats.get(self.output, "write").write is None:
            raise CorefError(f"{self.output} is several files, so it is no string; get it from /api/file")

    def read(self) -> list[Document]:
        text = unicodedata.normalize("NFC", formats.decode(self.data, self.encoding))
        if self.input in TOKENIZED_INPUTS:
            return [TOKENIZED_INPUTS[self.input](text)]
        try:
            documents = read_documents(text, self.input)
        except FormatError as error:
            hint = "; for plain text, add the parameter 'tokenizer'" if "\t" not in text else ""
            raise CorefError(f"the data is not {self.input}: {error}{hint}") from None
        if "presegmented" in self.tokenizer:
            for document in documents:
                self.model.annotator.parser.tokenize(document)
                segmentation.split_at_lines(document)
        self.layers.remember(documents)
        return documents

    def write(self, documents: list[Document]) -> Response:
        self.layers.restore()
        if "ranges" in self.tokenizer:
            for document in documents:
                segmentation.add_token_ranges(document)
        result = formats.write_string(documents, self.output)
        if result and self.output == "conllu":
            result = (
                f"# generator = classla_coref {VERSION}\n# udpipe_model = {self.model.name}\n"
                f"# udpipe_model_licence = {LICENCE}\n{result}"
            )
        billed = sum(len(word.form) for document in documents for word in document.words())
        return JSONResponse(
            {"model": self.model.name, "acknowledgements": ACKNOWLEDGEMENTS, "result": result},
            headers={"X-Billing-Input-NFC-Len": str(billed), **loss_headers(documents, self.output)},
        )
