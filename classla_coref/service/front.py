"""The front page, which is also where the Language Resource Switchboard sends its users."""

import re
from string import Template
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse

from classla_coref import formats, languages
from classla_coref.errors import CorefError
from classla_coref.service.answers import status_of
from classla_coref.service.fetching import fetch
from classla_coref.service.models import Models, models_of
from classla_coref.service.settings import Settings
from classla_coref.viewer.frame import asset, framed
from classla_coref.viewer.labels import LABELS
from classla_coref.viewer.spans import as_text

BODY, STYLE, SCRIPT = (asset(f"front.{kind}", "classla_coref.service") for kind in ("html", "css", "js"))
EXAMPLE = (
    "Ana Babić stigla je jučer u Split. Rekla je da joj se grad sviđa. "
    "Na kolodvoru ju je dočekao Marko Perić, koji vodi gradski muzej. Pokazao joj je svoju novu izložbu."
)
# What the Switchboard's registry calls the formats that the page tells apart by their content.
SWITCHBOARD_TYPES = ["text/plain", "text/tcf+xml", "application/xml;format-variant=weblicht-tcf"]

router = APIRouter(tags=["Pages"])


@router.get("/", summary="The front page", response_class=HTMLResponse)
async def front_page(
    request: Request,
    address: Annotated[str | None, Query(alias="input", description="A file to fetch from a listed host")] = None,
    ui: Annotated[str | None, Query(description="hr or en; by default the browser's language")] = None,
) -> HTMLResponse:
    settings: Settings = request.app.state.settings
    text, message, status = "", "", 200
    if address:
        try:
            text = await run_in_threadpool(formats.decode, await fetch(address, settings))
        except CorefError as error:
            message, status = str(error), status_of(error)
    if ui is None or ui not in LABELS:
        ui = "hr" if re.match("(hr|bs|sr)\\b|$", request.headers.get("accept-language", "")) else "en"
    body = _body(models_of(request), settings, text, message)
    page = framed(body, LABELS[ui]("Coreference"), ui, style=STYLE, script=SCRIPT, policy=["connect-src 'self'"])
    return HTMLResponse(page, status)


def _body(models: Models, settings: Settings, text: str, error: str) -> str:
    lang = models.default.annotator.lang
    known = formats.FORMATS.values()
    uploadable = [each for each in known if each.readable and not each.write_files]
    return Template(BODY).substitute(
        text=as_text(text),
        error=as_text(error),
        lang=as_text(lang),
        example=as_text(EXAMPLE if languages.get(lang).weights == "hr" else ""),
        limit=settings.max_body,
        extensions=",".join(extension for each in uploadable for extension in (each.extension, *each.also)),
        model=as_text(models.default.name),
        models="".join(f"<option>{as_text(name)}</option>" for name in models.names),
        downloads="".join(
            f'<button type="button" data-format="{each.name}">{each.name}</button>' for each in known if each.writable
        ),
    )


@router.get("/switchboard.json", summary="The description for the Language Resource Switchboard's registry")
async def switchboard(request: Request) -> dict[str, Any]:
    settings: Settings = request.app.state.settings
    model = models_of(request).default
    url = (settings.public_url or str(request.base_url)).rstrip("/") + "/"
    code = languages.get(model.annotator.lang).iso_639_3
    return {
        "formatVersion": "2",
        "id": 0,  # the registry's maintainers give the number
        "task": "Coreference Resolution",
        "deployment": "production" if settings.public_url else "development",
        "integrationType": "Integrated",
        "name": "classla_coref",
        "description": f"Finds the mentions of each entity in a text, unspoken subjects included. Model: {model.name}.",
        "logo": "classla_coref.png",
        "homepage": url,
        "creators": "The classla_coref authors",
        "contact": {"email": settings.contact} if settings.contact else {"url": url},
        "authentication": None,
        "inputs": [
            {
                "id": "text",
                "mediatypes": SWITCHBOARD_TYPES,
                "languages": [code] if code else "generic",
                "maxSize": settings.max_body,
            }
        ],
        "webApplication": {
            "url": url,
            "licenseInformation": ["Apache-2.0", "CC-BY-SA-4.0"],
            "queryParameters": [{"name": "input", "bind": "text/dataurl"}],
        },
    }
