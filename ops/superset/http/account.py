"""Sends requests as the connection's user, and keeps that user signed in."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import httpx

from core.text import Text
from ops.superset.errors import PasswordRefused, SignInFailed, SupersetError, Unreachable
from ops.superset.http.auth import Authenticator
from ops.superset.http.breaker import Breaker
from ops.superset.http.refusals import refusals_of
from ops.superset.http.replies import json_of, leads_to_login
from ops.superset.http.sender import API, Sender
from ops.superset.http.session import Session


class Account:
    def __init__(self, sender: Sender) -> None:
        self._sender = sender
        self._lock = threading.Lock()
        self._session: Session | None = None
        self._unreachable: Unreachable | None = None
        """Why the last sign-in that went unanswered did."""
        self.breaker = Breaker(sender.connection.name)
        self.refusals = refusals_of(sender.connection)

    def send(self, method: str, path: str, *, timeout: float, **options: Any) -> httpx.Response:
        with self._watched() as admitted_at:
            response = self._send(method, path, timeout=timeout, **options)
        if response.status_code in (502, 503):
            cause = Text(
                "A gateway answers for it with HTTP {status}.", status=response.status_code
            )
            self.breaker.note_failure(cause, admitted_at)
        else:
            self.breaker.reset()
        return response

    def user_id(self, timeout: float) -> int:
        if session := self._session:
            return session.user_id
        with self._watched():
            session = self._current(Authenticator(self._sender, self.refusals, timeout))
        self.breaker.reset()
        return session.user_id

    def browser_headers(self, timeout: float) -> dict[str, str]:
        """Return what signs a request in to Superset's pages, which take no token."""
        session = self._current(Authenticator(self._sender, self.refusals, timeout))
        if session.check_cookie_at is None:
            raise SignInFailed(
                Text(
                    "The login form of {name} does not accept {user}, so no browser can open its "
                    "pages. Use an account that the form accepts.",
                    name=self._sender.connection.name,
                    user=self._sender.connection.username,
                )
            )
        return session.headers()

    @contextmanager
    def _watched(self) -> Iterator[float]:
        admitted_at = self.breaker.admit()
        try:
            yield admitted_at
        except PasswordRefused:
            self.breaker.reset()  # It costs no wait, and will not mend itself.
            raise
        except SupersetError as error:
            # One slow query says nothing about the rest of a Superset that let us sign in.
            is_slow = isinstance(error.__cause__, httpx.ReadTimeout)
            if self._session is None or (isinstance(error, Unreachable) and not is_slow):
                self.breaker.note_failure(error.text, admitted_at)
            raise

    def _send(
        self, method: str, path: str, *, timeout: float, root: str = API, **options: Any
    ) -> httpx.Response:
        auth = Authenticator(self._sender, self.refusals, timeout)

        def attempt(session: Session) -> httpx.Response:
            if session.check_cookie_at is None:
                self._require_private(auth, session, resource=path.partition("/")[0])
            headers = session.headers()
            response = self._sender.send(
                method, root + path, headers=headers, timeout=timeout, **options
            )
            session.take_cookies(response)
            return response

        session = self._current(auth)
        token = session.access_token
        response = attempt(session)
        # In both cases Superset stopped the request at the door, so a write is safe to send again.
        if _token_refused(response):
            return attempt(self._current(auth, bad_token=token))
        if _csrf_refused(response):
            if session.csrf_token is None:
                auth.fetch_csrf_token(session, required=True)
            return attempt(self._current(auth, bad_session=session))
        return response

    def _current(
        self,
        auth: Authenticator,
        *,
        bad_token: str | None = None,
        bad_session: Session | None = None,
    ) -> Session:
        """A live session. Threads that wait for one share a single renewal, or its failure."""
        earlier = self._unreachable
        with self._lock:
            if self._unreachable and self._unreachable is not earlier:
                raise self._unreachable
            session = self._session
            try:
                if (
                    session is None
                    or session is bad_session
                    or not _revive(auth, session, bad_token)
                ):
                    self._session = None
                    session = self._session = auth.sign_in()
            except Unreachable as error:
                self._unreachable = error
                raise
            return session

    def _require_private(self, auth: Authenticator, session: Session, *, resource: str) -> None:
        try:
            auth.require_private(session, resource=resource)
        except SignInFailed:
            # The login form may have failed only for the moment, so the next request tries it anew.
            self._session = None
            raise


def _revive(auth: Authenticator, session: Session, bad_token: str | None) -> bool:
    """Renew what is due. False means that only a new sign-in will do."""
    now = time.monotonic()
    token_due = session.access_token == bad_token or now >= session.renew_at
    cookie_due = session.check_cookie_at is not None and now >= session.check_cookie_at
    if token_due and not auth.refresh(session):
        return False
    return not cookie_due or auth.check_cookie(session)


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
        return leads_to_login(response)
    return response.status_code == 400 and "400 Bad Request: The CSRF" in response.text
