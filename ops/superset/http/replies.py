"""Turns an HTTP response into data, or into an error that says what to do."""

import html
import re
from typing import Any

import httpx

from core.text import Text
from ops.superset.errors import Forbidden, Rejected, SupersetError, UnexpectedReply
from ops.superset.http.connection import Connection
from ops.superset.http.permissions import permission_for
from ops.superset.http.sender import API
from ops.superset.secrets import without_secrets

LONGEST_DETAIL = 2000
OWN_FAILURES = {400, 401, 403, 404, 405, 409, 410, 422, 500}


def data_of(response: httpx.Response, connection: Connection) -> dict[str, Any]:
    check(response, connection)
    if (data := json_of(response)) is None:
        raise not_the_api(response, connection)
    return data


def check(response: httpx.Response, connection: Connection) -> None:
    if response.is_redirect:
        raise _redirected(response, connection)
    if not response.is_success:
        raise _rejected(response, connection)


def json_of(response: httpx.Response) -> dict[str, Any] | None:
    try:
        data = response.json()
    except ValueError:
        return None
    return data if isinstance(data, dict) else None


def is_supersets_own(response: httpx.Response) -> bool:
    """Tell whether Superset answered. A proxy's answer says nothing of what became of a request.

    A proxy that finds a request too large or too frequent has not passed it on, so that counts.
    """
    status, data = response.status_code, json_of(response)
    if status in (204, 413, 429):
        return True
    if response.is_redirect:
        return leads_to_login(response)
    if data is None or response.is_success:
        return data is not None
    # Gateways speak JSON too, and say `message` as Superset does, but with statuses of their own.
    return "errors" in data or (status in OWN_FAILURES and bool(_complaint(data)))


def leads_to_login(response: httpx.Response) -> bool:
    return httpx.URL(response.headers.get("Location", "")).path.endswith("/login/")


def detail_of(response: httpx.Response, connection: Connection) -> str:
    """Return Superset's own words about a failure, less any secret that they repeat."""
    if data := json_of(response):
        detail = _flatten(_complaint(data))
    else:
        title = re.search(r"<title[^>]*>([^<]*)", response.text, re.IGNORECASE)
        detail = html.unescape(title[1]) if title else ""
    for secret in _secrets(response.request, connection):
        detail = detail.replace(secret, "***")
    return without_secrets(detail).strip()[:LONGEST_DETAIL] or response.reason_phrase


def not_the_api(response: httpx.Response, connection: Connection) -> SupersetError:
    return UnexpectedReply(
        Text(
            "{name} answered {request} with something other than Superset's API (HTTP {status}). "
            "Check the address and its path prefix, and that no sign-in page is in front of it.",
            name=connection.name,
            request=_request_line(response),
            status=response.status_code,
        )
    )


def _redirected(response: httpx.Response, connection: Connection) -> SupersetError:
    # Following it would hand the password or a token to an address that nobody configured.
    return UnexpectedReply(
        Text(
            "{name} redirected {request} to {location}. "
            "Set the environment's address to the one at which Superset's API answers directly.",
            name=connection.name,
            request=_request_line(response),
            location=response.headers.get("Location", "").partition("?")[0],
        )
    )


def _rejected(response: httpx.Response, connection: Connection) -> Rejected:
    detail = detail_of(response, connection)
    text = Text(
        "{name} answered {request} with HTTP {status}: {detail}. {advice}",
        name=connection.name,
        request=_request_line(response),
        status=response.status_code,
        detail=detail.rstrip("."),
        advice=_advice(response, connection),
    )
    kind = Forbidden if response.status_code == 403 else Rejected
    return kind(text, status=response.status_code, detail=detail, kinds=_error_types(response))


def _error_types(response: httpx.Response) -> list[str]:
    errors = (json_of(response) or {}).get("errors")
    listed = errors if isinstance(errors, list) else []
    return [error.get("error_type", "") for error in listed if isinstance(error, dict)]


def _advice(response: httpx.Response, connection: Connection) -> Text:
    match response.status_code:
        case 401 | 403:
            return _access_advice(response, connection.username)
        case 404:
            return Text(
                "Check that it exists and that {user} may see it.", user=connection.username
            )
        case 413:
            return Text("Raise the upload limit of the proxy in front of Superset.")
        case 429:
            return Text("Try again later, or raise Superset's rate limit.")
        case 502 | 503 | 504:
            return Text("Check that Superset is running behind its proxy, then try again.")
        case status if status >= 500:
            return Text("Superset's log has the details.")
        case _:
            return Text("Correct what it names, then try again.")


def _access_advice(response: httpx.Response, user: str) -> Text:
    method, path = response.request.method, response.request.url.path.partition(API)[2]
    # Only the bare word comes from the permission check. Any other refusal explains itself.
    unexplained = json_of(response) == {"message": "Forbidden"}
    permission = permission_for(method, path) if unexplained else None
    if permission is None:
        return Text("Check the roles of {user} in Superset.", user=user)
    if method in ("PUT", "DELETE"):
        return Text(
            "In Superset, {user} needs the permission “{permission}” and must own the object.",
            user=user,
            permission=permission,
        )
    return Text(
        "In Superset, give {user} a role with the permission “{permission}”.",
        user=user,
        permission=permission,
    )


def _request_line(response: httpx.Response) -> str:
    return f"{response.request.method} {response.request.url.path}"


def _complaint(data: dict[str, Any]) -> object:
    """Superset, Flask-AppBuilder and the token library each have their own shape of error."""
    if not isinstance(errors := data.get("errors"), list):
        return data.get("message") or data.get("error") or data.get("msg")
    return [_with_particulars(error) if isinstance(error, dict) else error for error in errors]


def _with_particulars(error: dict[str, Any]) -> object:
    """A failed import names the file and the field under `extra`, beside stock phrases."""
    extra = error.get("extra")
    if error.get("error_type") != "GENERIC_COMMAND_ERROR" or not isinstance(extra, dict):
        return error.get("message")
    return [error.get("message"), {k: v for k, v in extra.items() if k != "issue_codes"}]


def _flatten(value: object) -> str:
    if isinstance(value, dict):
        value = [f"{key}: {_flatten(item)}" for key, item in value.items()]
    if isinstance(value, list):
        return "; ".join(filter(None, map(_flatten, value)))
    return "" if value is None else str(value)


def _secrets(request: httpx.Request, connection: Connection) -> list[str]:
    headers = request.headers
    secrets = [
        headers.get("Authorization", "").removeprefix("Bearer "),
        headers.get("X-CSRFToken", ""),
        *headers.get("Cookie", "").split("; "),
    ]
    # Only a sign-in carries the password. Masking it elsewhere would give away one like "admin".
    if request.url.path.rstrip("/").endswith("/login"):
        secrets.append(connection.password)
    return [secret for secret in secrets if secret]
