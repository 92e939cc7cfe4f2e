"""Signing in, and staying signed in.

We sign in twice: to the API for a token, and through the login form for a cookie. Where the Public
role may read something, Superset never looks at the token, and answers an admin as it would a
stranger: with an empty list and a 200. Only the cookie is heeded there.
"""

import base64
import json
import math
import threading
import time
from dataclasses import dataclass, field
from typing import Any

import httpx

from core.text import Text
from ops.superset.errors import SignInFailed
from ops.superset.permissions import MODELS
from ops.superset.replies import data_of, detail_of, json_of, not_the_api
from ops.superset.wire import API, Wire

RENEW_AFTER = 0.8
"""The share of its life after which a token is replaced."""

TRUST_COOKIE_SECONDS = 5.0
"""A lapsed cookie causes no error, only short lists, so we ask about it this often."""


@dataclass(repr=False, eq=False)
class Session:
    """What one sign-in yielded."""

    access_token: str = ""
    refresh_token: str = ""
    renew_at: float = math.inf
    csrf_token: str | None = None

    cookies: dict[str, str] = field(default_factory=dict)
    """Kept by hand, because a cookie jar withholds a Secure cookie from an http address."""

    check_cookie_at: float = math.inf

    hidden: frozenset[str] = frozenset()
    """Resources that Superset would show us only as it shows them to the public."""

    def cookie_header(self) -> dict[str, str]:
        pairs = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        return {"Cookie": pairs} if pairs else {}

    def headers(self) -> dict[str, str]:
        csrf = {"X-CSRFToken": self.csrf_token} if self.csrf_token else {}
        return {"Authorization": f"Bearer {self.access_token}", **csrf, **self.cookie_header()}

    def take_token(self, token: str) -> None:
        self.access_token = token
        self.renew_at = time.monotonic() + RENEW_AFTER * _lifetime(token)

    def take_cookies(self, response: httpx.Response) -> None:
        lines = response.headers.get_list("Set-Cookie")
        pairs = (line.partition(";")[0].partition("=") for line in lines)
        cookies = self.cookies | {name.strip(): value for name, _, value in pairs}
        # Replaced whole, since other threads may be reading it.
        self.cookies = {name: value for name, value in cookies.items() if value}


class Account:
    """Sends requests as the connection's user, and signs in whenever that is needed."""

    def __init__(self, wire: Wire) -> None:
        self._wire = wire
        self._connection = wire.connection
        self._lock = threading.Lock()
        self._session: Session | None = None

    def send(self, method: str, path: str, **options: Any) -> httpx.Response:
        session = self._current()
        if (resource := path.partition("/")[0]) in session.hidden:
            raise self._hidden(resource)
        token = session.access_token
        response = self._send(session, method, path, **options)
        # In both cases Superset stopped the request at the door, so a write is safe to send again.
        if _token_refused(response):
            return self._send(self._current(bad_token=token), method, path, **options)
        if _csrf_refused(response):
            if session.csrf_token is None:
                self._fetch_csrf_token(session, required=True)
            return self._send(self._current(bad_session=session), method, path, **options)
        return response

    def _send(self, session: Session, method: str, path: str, **options: Any) -> httpx.Response:
        response = self._wire.send(method, API + path, headers=session.headers(), **options)
        session.take_cookies(response)
        return response

    def _current(
        self, *, bad_token: str | None = None, bad_session: Session | None = None
    ) -> Session:
        """A live session. Threads that met the same bad one share a single renewal."""
        with self._lock:
            session = self._session
            if session is None or session is bad_session or not self._revive(session, bad_token):
                self._session = None
                session = self._session = self._sign_in()
            return session

    def _revive(self, session: Session, bad_token: str | None) -> bool:
        now = time.monotonic()
        refused = session.access_token == bad_token
        if (refused or now >= session.renew_at) and not self._refresh(session):
            return False
        return now < session.check_cookie_at or self._cookie_works(session)

    def _refresh(self, session: Session) -> bool:
        if not session.refresh_token:
            return False
        headers = {"Authorization": f"Bearer {session.refresh_token}"}
        response = self._wire.send("POST", API + "security/refresh", headers=headers)
        if token := (json_of(response) or {}).get("access_token"):
            session.take_token(token)
        return bool(token)

    def _sign_in(self) -> Session:
        tokens = self._fetch_tokens()
        session = Session(refresh_token=tokens.get("refresh_token", ""))
        session.take_token(tokens["access_token"])
        self._fetch_csrf_token(session, required=False)
        self._submit_login_form(session)
        if not self._cookie_works(session):
            session.hidden = frozenset(filter(self._is_public, MODELS))
        return session

    def _fetch_tokens(self) -> dict[str, Any]:
        connection = self._connection
        login = {
            "username": connection.username,
            "password": connection.password,
            "provider": connection.provider,
            "refresh": True,
        }
        response = self._wire.send("POST", API + "security/login", json=login)
        if response.status_code in (400, 401):
            raise SignInFailed(
                Text(
                    "{name} did not let {user} sign in: {detail}. Check the user name and "
                    "password, and that the account's provider is {provider}.",
                    name=connection.name,
                    user=connection.username,
                    detail=detail_of(response, connection).rstrip("."),
                    provider=connection.provider,
                )
            )
        if response.status_code in (404, 405):
            raise not_the_api(response, connection)
        tokens = data_of(response, connection)
        if not isinstance(tokens.get("access_token"), str):
            raise not_the_api(response, connection)
        return tokens

    def _fetch_csrf_token(self, session: Session, *, required: bool) -> None:
        """An account that may not have one can still read."""
        response = self._send(session, "GET", "security/csrf_token/")
        if required or response.status_code not in (401, 403, 404):
            session.csrf_token = data_of(response, self._connection).get("result")

    def _submit_login_form(self, session: Session) -> None:
        form = {
            "username": self._connection.username,
            "password": self._connection.password,
            "csrf_token": session.csrf_token or "",
        }
        response = self._wire.send("POST", "/login/", data=form, headers=session.cookie_header())
        session.take_cookies(response)

    def _cookie_works(self, session: Session) -> bool:
        response = self._wire.send("GET", API + "me/", headers=session.cookie_header())
        # A stranger gets 401, or a blank profile. It takes a known user to be forbidden.
        profile = (json_of(response) or {}).get("result", {})
        if works := "username" in profile or response.status_code == 403:
            session.check_cookie_at = time.monotonic() + TRUST_COOKIE_SECONDS
        return works

    def _is_public(self, resource: str) -> bool:
        probe = {"q": "(columns:!(id),page_size:1)"}
        return self._wire.send("GET", f"{API}{resource}/", params=probe).is_success

    def _hidden(self, resource: str) -> SignInFailed:
        # Forgotten, so that the next request notices when this has been put right.
        self._session = None
        return SignInFailed(
            Text(
                "{name} would show {user} only what the public sees, because its Public role has "
                "“{permission}” and its login form does not accept this account. Take that "
                "permission from the Public role, or use an account that the form accepts.",
                name=self._connection.name,
                user=self._connection.username,
                permission=f"can read on {MODELS[resource]}",
            )
        )


def _lifetime(token: str) -> float:
    """Seconds from issue to expiry, both by the server's clock, so that skew does not matter."""
    try:
        claims = json.loads(base64.urlsafe_b64decode(token.split(".")[1] + "=="))
        return float(claims["exp"] - claims["iat"])
    except (IndexError, KeyError, TypeError, ValueError):
        return math.inf


def _token_refused(response: httpx.Response) -> bool:
    """An expired token gets 401. One signed with a former secret key gets 422 and a bare `msg`."""
    if response.status_code == 422:
        return (json_of(response) or {}).keys() == {"msg"}
    return response.status_code == 401


def _csrf_refused(response: httpx.Response) -> bool:
    """A JSON request is told so. An upload is sent to the login page."""
    if response.request.method == "GET":
        return False
    if response.status_code == 302:
        return httpx.URL(response.headers.get("Location", "")).path.endswith("/login/")
    return response.status_code == 400 and "400 Bad Request: The CSRF" in response.text
