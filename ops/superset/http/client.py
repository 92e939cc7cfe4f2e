"""One Superset's REST API, as plain calls that return plain data."""

import builtins
import html
import re
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, Self

import httpx

from core import runtime
from core.text import Text
from ops.superset import support
from ops.superset.errors import Forbidden, Rejected, UnexpectedReply
from ops.superset.http import forms, rison
from ops.superset.http.account import Account
from ops.superset.http.connection import Connection
from ops.superset.http.paging import Row, read_all
from ops.superset.http.replies import check, data_of, is_supersets_own, json_of, not_the_api
from ops.superset.http.sender import GATEWAY_FAILURES, READ_SECONDS, WRITE_SECONDS, Sender
from ops.superset.release import FIRST_WITH_SUBJECTS, Release
from ops.superset.support import Support

VERSION_SOURCES = {"/version": "version_string", "/static/version_info.json": "version"}
"""Before 6.1, only the second tells the version."""

QUERIES = ("chart/data", "query/stop", "sqllab/execute/")
"""Posted, although they change no asset."""


class _ListLocks:
    """Superset keeps a list's filters on an object that its threads share, so two requests for the
    same list at the same moment can get each other's rows. Ours take turns."""

    def __init__(self) -> None:
        self._locks: dict[str, threading.Lock] = {}

    def of(self, url: str) -> threading.Lock:
        """The logs of all reports are one list, whose filter is the id in the address."""
        return self._locks.setdefault(re.sub(r"/\d+/log/$", "/log/", url), threading.Lock())


class Superset:
    """Signs in on first use, and may be shared between threads.

    Paths are relative to `/api/v1`, and their trailing slash matters: `dashboard/`, `dashboard/7`.
    `q` is any JSON-like value. Every failure is a `SupersetError`.
    """

    def __init__(
        self, connection: Connection, *, transport: httpx.BaseTransport | None = None
    ) -> None:
        self.connection = connection
        self.name = connection.name
        self._sender = Sender(connection, transport)
        self._account = Account(self._sender)
        self._version: str | None = None
        self._support: Support | None = None
        self._lists_editors = False
        self.breaker = self._account.breaker

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def get(self, path: str, *, q: object = None, timeout: float = READ_SECONDS) -> dict[str, Any]:
        reply = data_of(self._send("GET", path, q=q, timeout=timeout), self.connection)
        if q is None and (missing := support.missing_from_details(path, reply)):
            raise support.unsupported(self.name, missing)
        return reply

    def list(
        self,
        resource: str,
        *,
        columns: Sequence[str] | None = None,
        filters: Sequence[Mapping[str, object]] | None = None,
        timeout: float = READ_SECONDS,
    ) -> builtins.list[Row]:
        """Return every row, in order of id.

        A filter is `{"col": "slug", "opr": "eq", "value": "x"}`.
        """
        resource = resource.strip("/")
        path = resource if "/related/" in resource else f"{resource}/"
        query = {key: value for key, value in [("columns", columns), ("filters", filters)] if value}

        def fetch(position: dict[str, Any]) -> dict[str, Any]:
            page = self._page(path, query | position, timeout)
            if missing := support.missing_from_page(resource, columns or (), page):
                raise support.unsupported(self.name, missing)
            return page

        rows = read_all(resource, fetch)
        if rows is None:
            raise UnexpectedReply(
                Text(
                    "The {resource} list of {name} kept changing while it was read. Try again.",
                    resource=resource,
                    name=self.name,
                )
            )
        return rows

    def count(
        self,
        resource: str,
        filters: Sequence[Mapping[str, object]] = (),
        *,
        timeout: float = READ_SECONDS,
    ) -> int:
        query = {"columns": ["id"], "page_size": 1} | ({"filters": filters} if filters else {})
        return int(self._page(f"{resource}/", query, timeout)["count"])

    def newest(
        self, resource: str, size: int, columns: Sequence[str]
    ) -> tuple[builtins.list[Row], int]:
        """Return the rows that were edited last, newest first, and how many there are in all."""
        order = {"order_column": "changed_on_delta_humanized", "order_direction": "desc"}
        page = self._page(
            f"{resource}/", {"columns": columns, "page_size": size, **order}, READ_SECONDS
        )
        if missing := support.missing_from_page(resource, columns, page):
            raise support.unsupported(self.name, missing)
        return page["result"], page["count"]

    def page(self, resource: str, **query: object) -> dict[str, Any]:
        """Return one page of a list: its `result`, their `ids`, and the whole list's `count`."""
        return self._page(f"{resource}/", query, READ_SECONDS)

    def optional(self, path: str, *, q: object = None) -> dict[str, Any] | None:
        """Return None if there is no such thing, its feature is off, or it is closed to us."""
        try:
            return self.get(path, q=q)
        except Rejected as error:
            if error.status in (403, 404):
                return None
            raise

    def get_from_site(self, site_path: str) -> object:
        """Return the JSON that a route outside the API answers with, or None if it gives none."""
        response = self._send("GET", site_path, root="/", timeout=READ_SECONDS)
        with suppress(ValueError):
            return response.json() if response.is_success else None
        return None

    def download(self, path: str, *, q: object = None, timeout: float = WRITE_SECONDS) -> bytes:
        response = self._send("GET", path, q=q, timeout=timeout)
        check(response, self.connection)
        if response.headers.get("Content-Type", "").startswith("text/html"):
            raise not_the_api(response, self.connection)
        return response.content

    def post(
        self,
        path: str,
        *,
        json: object = None,
        data: Mapping[str, str] | None = None,
        files: Mapping[str, Any] | None = None,
        timeout: float = WRITE_SECONDS,
    ) -> dict[str, Any]:
        """Post to the API. `files` is as in httpx: `{"formData": ("bundle.zip", content)}`."""
        return self._write("POST", path, json=json, data=data, files=files, timeout=timeout)

    def put(self, path: str, *, json: object, timeout: float = WRITE_SECONDS) -> dict[str, Any]:
        return self._write("PUT", path, json=json, timeout=timeout)

    def delete(
        self, path: str, *, q: object = None, timeout: float = WRITE_SECONDS
    ) -> dict[str, Any]:
        return self._write("DELETE", path, q=q, timeout=timeout)

    def save_form(self, site_path: str, **changes: builtins.list[str]) -> None:
        """Open one of Flask-AppBuilder's forms and save it with these fields changed.

        It answers with a redirect whether or not it took them, so read the result back.
        """
        self.support().require_for_writing()
        page = self._send("GET", site_path, root="/", timeout=READ_SECONDS)
        check(page, self.connection)
        form = forms.values_of(page.text) | changes
        answer = self._send("POST", site_path, root="/", data=form, timeout=WRITE_SECONDS)
        if not answer.is_redirect:
            check(answer, self.connection)

    def for_browser(
        self, method: str, site_path: str, body: bytes | None, content_type: str | None
    ) -> httpx.Response:
        """Return the answer to a page's request, which the caller knows to be a read.

        It passes the breaker by, so that a picture's failures never hold up other work.
        """
        headers = self._account.browser_headers(READ_SECONDS) | {"Accept": "*/*"}
        headers |= {"Content-Type": content_type} if content_type else {}
        return self._sender.send(method, f"/{site_path}", headers=headers, content=body)

    def version(self, *, timeout: float = READ_SECONDS) -> str:
        """Ask for the version, such as "6.1.0". That needs no sign-in."""
        for path, key in VERSION_SOURCES.items():
            response = self._sender.send("GET", path, timeout=timeout)
            if version := (json_of(response) or {}).get(key):
                self._version = str(version)
                return self._version
        if response.is_server_error:
            check(response, self.connection)
        raise UnexpectedReply(
            Text(
                "{name} does not tell its Superset version. "
                "Check the address, and that a proxy lets /version through.",
                name=self.name,
            )
        )

    @property
    def known_release(self) -> Release:
        """The release by the answers so far, which is a late 6 until one of them tells.

        A list that has editors outranks the version, which may be from before an upgrade, or be
        that of a build from source.
        """
        told = Release.of(self._version or "")
        return max(told, FIRST_WITH_SUBJECTS) if self._lists_editors else told

    def feature_flags(self) -> dict[str, bool]:
        """Read the flags from the sign-in page, if it has them. The API does not."""
        page = html.unescape(self._sender.send("GET", "/login/").text)
        found = re.findall(r'"([A-Z][A-Z_]+)":\s*(true|false)', page)
        return {flag: value == "true" for flag, value in found}

    def support(self, *, timeout: float = READ_SECONDS) -> Support:
        """Return what it lacks. A release that we do not know is asked once to describe its API.

        It goes by the version as last seen, so an upgrade is noticed with the next `version()`.
        """
        if self._version is None and self._support is None:
            with suppress(UnexpectedReply):
                self.version(timeout=timeout)
        is_examined = self._support is not None and self._support.version == self._version
        if self.known_release.takes_our_writes and not is_examined:
            self._support = self._examine(self._version, timeout)
        # The examination may itself have read the list that gives the release away.
        if self._support is None or not self.known_release.takes_our_writes:
            return Support(self.name, self._version, is_read_only=True)
        return self._support

    def missing_columns(self, *, timeout: float = READ_SECONDS) -> builtins.list[str]:
        """Return what the main lists lack, by one row of each that the account may read."""
        missing = []
        for kind in support.CORE:
            columns = support.needed_columns(kind)
            with suppress(Forbidden):
                page = self._page(f"{kind}/", {"columns": columns, "page_size": 1}, timeout)
                missing += support.missing_from_page(kind, columns, page)
        return missing

    def try_afresh(self) -> None:
        """Let the next request be sent at a person's wish, even with a refused password."""
        self.breaker.reset()
        self._account.refusals.forget()

    def user_id(self) -> int:
        """Return the id of the account with which we sign in."""
        return self._account.user_id(READ_SECONDS)

    def link(self, site_path: str) -> str:
        """Return the address at which a person opens `site_path`, such as `/chart/list/`."""
        return f"{self._sender.address}/{site_path.lstrip('/')}"

    def close(self) -> None:
        self._sender.close()

    def _examine(self, version: str | None, timeout: float) -> Support:
        if support.is_known(version):
            return Support(self.name, version)
        try:
            missing = support.missing_from_openapi(self.get("_openapi", timeout=timeout))
        except (Rejected, UnexpectedReply) as error:
            if isinstance(error, Rejected) and error.status in GATEWAY_FAILURES:
                raise
            missing = None  # FAB_API_SWAGGER_UI is off, or the account may not read it.
        if missing is None:
            missing = self.missing_columns(timeout=timeout)
            return Support(self.name, version, tuple(missing), are_endpoints_checked=False)
        return Support(self.name, version, tuple(missing))

    def _page(self, path: str, q: object, timeout: float) -> dict[str, Any]:
        with runtime.shared(_ListLocks).of(self.link(path)):
            response = self._send("GET", path, q=q, timeout=timeout)
        page = data_of(response, self.connection)
        if not {"count", "result"} <= page.keys():
            raise not_the_api(response, self.connection)
        if people := {"editors.id", "owners.id"}.intersection(page.get("list_columns", ())):
            self._lists_editors = "editors.id" in people
        return page

    def _write(self, method: str, path: str, **options: Any) -> dict[str, Any]:
        if path not in QUERIES:
            self.support(timeout=min(options["timeout"], READ_SECONDS)).require_for_writing()
        response = self._send(method, path, writes=True, **options)
        if not is_supersets_own(response):
            raise self._sender.outcome_unknown(f"HTTP {response.status_code}")
        return {} if response.status_code == 204 else data_of(response, self.connection)

    def _send(self, method: str, path: str, *, q: object = None, **options: Any) -> httpx.Response:
        params = None if q is None else {"q": rison.dumps(q)}
        return self._account.send(method, path.lstrip("/"), params=params, **options)
