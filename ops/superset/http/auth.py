"""The requests by which we sign in.

We sign in twice: to the API for a token, and through the login form for a cookie. Where the Public
role may read something, Superset never looks at the token, and answers an admin as it would a
stranger: with an empty list and a 200. Only the cookie is heeded there.
"""

import time
from functools import partial
from typing import Any

from core.text import Text
from ops.superset.errors import PasswordRefused, SignInFailed
from ops.superset.http.permissions import MODELS
from ops.superset.http.refusals import Refusals
from ops.superset.http.replies import (
    data_of,
    detail_of,
    is_supersets_own,
    json_of,
    leads_to_login,
    not_the_api,
)
from ops.superset.http.sender import API, READ_SECONDS, Sender
from ops.superset.http.session import Session

TRUST_SECONDS = 5.0
"""A lapsed cookie or a new Public permission only shortens lists, so we look this often."""


class Authenticator:
    """Works on behalf of one request, and has no more patience than that request does."""

    def __init__(self, sender: Sender, refusals: Refusals, timeout: float) -> None:
        self._connection = sender.connection
        self._refusals = refusals
        self._timeout = min(timeout, READ_SECONDS)
        self._send = partial(sender.send, timeout=self._timeout)

    def sign_in(self) -> Session:
        with self._refusals.turn(self._timeout):
            tokens = self._fetch_tokens()
            session = Session(refresh_token=tokens.get("refresh_token", ""))
            session.take_token(tokens["access_token"])
            self.fetch_csrf_token(session, required=False)
            if self._refusals.at("form") is None:
                self._submit_login_form(session)
        return session

    def refresh(self, session: Session) -> bool:
        if not session.refresh_token:
            return False
        headers = {"Authorization": f"Bearer {session.refresh_token}"}
        response = self._send("POST", API + "security/refresh", headers=headers)
        if token := (json_of(response) or {}).get("access_token"):
            session.take_token(token)
        return bool(token)

    def fetch_csrf_token(self, session: Session, *, required: bool) -> None:
        """Get the session a CSRF token. An account that may not have one can still read."""
        response = self._send("GET", API + "security/csrf_token/", headers=session.headers())
        session.take_cookies(response)
        if required or response.status_code not in (401, 403, 404):
            session.csrf_token = data_of(response, self._connection).get("result")

    def check_cookie(self, session: Session) -> bool:
        response = self._send("GET", API + "me/", headers=session.cookie_header())
        # A stranger gets 401, or a blank profile. It takes a known user to be forbidden.
        profile = (json_of(response) or {}).get("result", {})
        if works := "username" in profile or response.status_code == 403:
            session.check_cookie_at = time.monotonic() + TRUST_SECONDS
        return works

    def require_private(self, session: Session, *, resource: str) -> None:
        """Raise if a request of this session could be answered as for the public.

        With only a token, an error is better than the public's view passed off as ours.
        """
        if resource not in MODELS or time.monotonic() < session.private_until.get(resource, 0):
            return
        probe = {"q": "(columns:!(id),page_size:1)"}
        if self._send("GET", f"{API}{resource}/", params=probe).is_success:
            raise SignInFailed(
                Text(
                    "{name} would show {user} only what the public sees, because its Public role "
                    "has “{permission}” and its login form does not accept this account. Take that "
                    "permission from the Public role, or use an account that the form accepts.",
                    name=self._connection.name,
                    user=self._connection.username,
                    permission=f"can read on {MODELS[resource]}",
                )
            )
        session.private_until[resource] = time.monotonic() + TRUST_SECONDS

    def _fetch_tokens(self) -> dict[str, Any]:
        connection = self._connection
        if (detail := self._refusals.at("api")) is not None:
            raise self._refused(detail)
        login = {
            "username": connection.username,
            "password": connection.password,
            "provider": connection.provider,
            "refresh": True,
        }
        response = self._send("POST", API + "security/login", json=login)
        if response.status_code in (400, 401):
            detail = detail_of(response, connection).rstrip(".")
            # A bad request, or one that a gateway turned away, has not had its password tried.
            if response.status_code == 400 or not is_supersets_own(response):
                raise SignInFailed(self._not_let_in(detail))
            self._refusals.note("api", detail)
            raise self._refused(detail)
        if response.status_code in (404, 405):
            raise not_the_api(response, connection)
        tokens = data_of(response, connection)
        if not isinstance(tokens.get("access_token"), str):
            raise not_the_api(response, connection)
        return tokens

    def _submit_login_form(self, session: Session) -> None:
        form = {
            "username": self._connection.username,
            "password": self._connection.password,
            "csrf_token": session.csrf_token or "",
        }
        response = self._send("POST", "/login/", data=form, headers=session.cookie_header())
        session.take_cookies(response)
        # Without a CSRF token the form sends us back before it has looked at the password.
        if not self.check_cookie(session) and session.csrf_token and leads_to_login(response):
            self._refusals.note("form", response.reason_phrase)

    def _not_let_in(self, detail: str) -> Text:
        return Text(
            "{name} did not let {user} sign in: {detail}. Check the user name and "
            "password, and that the account's provider is {provider}.",
            name=self._connection.name,
            user=self._connection.username,
            detail=detail,
            provider=self._connection.provider,
        )

    def _refused(self, detail: str) -> PasswordRefused:
        return PasswordRefused(
            Text(
                "{cause} To keep the account from being locked, this password is not tried again "
                "until it is saved again, or an admin tests a service account's connection in "
                "Settings.",
                cause=self._not_let_in(detail),
            )
        )
