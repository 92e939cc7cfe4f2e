"""All routes as one ASGI application, and their place beside Streamlit's."""

from http import HTTPStatus
from importlib.metadata import version

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.routing import Route

from access.tokens import BadCredentials
from api import auth, conversations, pipelines, probes
from api.mcp import endpoint
from core.errors import DashwardenError, InvalidInput, NotFound, Refused
from core.text import tr
from tools import uploads

STATUSES = {BadCredentials: 401, Refused: 403, NotFound: 404, InvalidInput: 422}
LARGEST_BODY = 8_000_000

application = FastAPI(
    title="Dashwarden",
    version=version("dashwarden"),
    description="Probes, a user's conversations, and the tools. No route confirms or denies.",
    openapi_url="/api/openapi.json",
    # Those two pages would load their scripts from another site.
    docs_url=None,
    redoc_url=None,
)
for module in (probes, auth, conversations, pipelines):
    application.include_router(module.router)
application.router.routes += [Route(path, endpoint.Endpoint()) for path in endpoint.PATHS]

ROUTES = [
    Route(pipelines.UPLOADS, application, max_body_size=uploads.LARGEST),
    *(
        Route(path, application, max_body_size=LARGEST_BODY)
        for path in ("/health", "/ready", "/metrics", "/api/{rest:path}", *endpoint.PATHS)
    ),
]


@application.exception_handler(DashwardenError)
def _explain(_request: Request, error: DashwardenError) -> JSONResponse:
    status = next((code for kind, code in STATUSES.items() if isinstance(error, kind)), 503)
    challenge = {"WWW-Authenticate": "Bearer"} if status == 401 else None
    return JSONResponse({"code": error.code, "detail": str(error)}, status, challenge)


@application.exception_handler(HTTPException)
def _explain_route(_request: Request, error: HTTPException) -> JSONResponse:
    if error.status_code == HTTPStatus.BAD_REQUEST:  # FastAPI's word for a body it cannot decode.
        return _invalid(_not_json())
    problem = {"code": HTTPStatus(error.status_code).name, "detail": error.detail}
    return JSONResponse(problem, error.status_code, error.headers)


@application.exception_handler(RequestValidationError)
def _explain_input(_request: Request, error: RequestValidationError) -> JSONResponse:
    """FastAPI's own answer would repeat the input, which may be a secret."""
    problem = error.errors()[0]
    if problem["type"] == "json_invalid" or isinstance(error.body, bytes):
        return _invalid(_not_json())
    name = ascii(".".join(map(str, problem["loc"])))[1:-1]
    return _invalid(tr("{name} is not valid: {cause}.", name=name, cause=problem["msg"]))


def _invalid(detail: str) -> JSONResponse:
    return JSONResponse({"code": InvalidInput.code, "detail": detail}, 422)


def _not_json() -> str:
    return tr("Send the body as valid JSON, with Content-Type: application/json.")
