"""The application: the routes behind the guard."""

from collections.abc import Sequence

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.cors import CORSMiddleware
from starlette.exceptions import HTTPException

from classla_coref.annotator import Annotator
from classla_coref.errors import CorefError
from classla_coref.service import api, front, lindat, weblicht
from classla_coref.service.answers import Refusal, error_answer
from classla_coref.service.guard import Guard
from classla_coref.service.models import Models
from classla_coref.service.settings import Settings
from classla_coref.version import VERSION


def create_app(annotators: Sequence[Annotator], settings: Settings) -> Guard:
    """An ASGI application that serves the annotators' models, the first by default."""
    # FastAPI's documentation pages would load scripts from other hosts.
    app = FastAPI(title="classla_coref", version=VERSION, docs_url=None, redoc_url=None, redirect_slashes=False)
    app.state.settings = settings
    app.state.models = models = Models(annotators)
    for routes in (api, lindat, weblicht, front):
        app.include_router(routes.router)

    @app.exception_handler(CorefError)
    async def refuse(request: Request, error: CorefError) -> Response:
        return error_answer(request.scope["path"], error)

    @app.exception_handler(RequestValidationError)
    async def refuse_invalid(request: Request, error: RequestValidationError) -> Response:
        return await refuse(request, Refusal(422, api.causes(error)))

    @app.exception_handler(HTTPException)
    async def refuse_unrouted(request: Request, error: HTTPException) -> Response:
        answer = await refuse(request, Refusal(error.status_code, f"{error.detail}; see /openapi.json"))
        answer.headers.update(error.headers or {})
        return answer

    @app.exception_handler(Exception)
    async def leave_to_the_guard(request: Request, error: Exception) -> Response:
        raise error

    preflighted = CORSMiddleware(app, allow_origins=["*"], allow_methods=["GET", "POST"], allow_headers=["*"])
    return Guard(preflighted, settings, models.default.name)
