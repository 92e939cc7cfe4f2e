"""Who is calling."""

from typing import Annotated

from fastapi import APIRouter, Depends, Header
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel

from access import tokens

router = APIRouter(prefix="/api/auth", tags=["auth"])
bearer = HTTPBearer(auto_error=False, description="A user's token, or a service token.")


class Problem(BaseModel):
    code: str
    detail: str


def problems(descriptions: dict[int, str]) -> dict[int | str, dict[str, object]]:
    return {code: {"model": Problem, "description": text} for code, text in descriptions.items()}


class ServiceSecret(BaseModel):
    service_secret: str


class ServiceToken(BaseModel):
    access_token: str
    token_type: str = "bearer"
    expires_in: int = int(tokens.SERVICE_TERM.total_seconds())


@router.post(
    "/service-token",
    responses=problems(
        {401: "Wrong secret", 404: "SERVICE_TOKEN_SECRET is unset", 422: "Bad body"}
    ),
)
def service_token(body: ServiceSecret) -> ServiceToken:
    """Exchange the service secret for a token with the role `agent`."""
    return ServiceToken(access_token=tokens.for_service(body.service_secret))


def _user(
    credentials: Annotated[HTTPAuthorizationCredentials | None, Depends(bearer)],
    x_user_jwt: Annotated[
        str, Header(alias="X-User-JWT", description="The user's token, beside a service token.")
    ] = "",
) -> str:
    token = credentials.credentials if credentials else ""
    if tokens.is_service(token):
        token = x_user_jwt.removeprefix("Bearer ").strip()
    return tokens.holder(token).name


Caller = Annotated[str, Depends(_user)]
