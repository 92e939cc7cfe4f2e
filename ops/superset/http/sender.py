"""Carries one request to Superset, and repeats it only when that can do no harm."""

import ssl
import time
from functools import cached_property
from http.cookiejar import CookieJar, DefaultCookiePolicy
from typing import Any

import httpx

from core.text import Text
from ops.superset.errors import OutcomeUnknown, SupersetError, Unreachable
from ops.superset.http.connection import Connection

API = "/api/v1/"

CONNECT_SECONDS = 10.0
READ_SECONDS = 60.0
WRITE_SECONDS = 300.0

FAULT_PAUSES = (0.2, 0.8)
RATE_LIMIT_PAUSES = (0.5, 1.0, 2.0, 4.0)
LONGEST_PAUSE = 30.0

GATEWAY_FAILURES = {502, 503, 504}
NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout, httpx.ProxyError)
LOOPBACK = {"localhost", "127.0.0.1", "::1"}


class Sender:
    def __init__(self, connection: Connection, transport: httpx.BaseTransport | None) -> None:
        self.connection = connection
        self._transport = transport

    @cached_property
    def address(self) -> str:
        """The site's URL as it may be shown: no credentials, query or trailing slash."""
        try:
            url = httpx.URL(self.connection.url.strip())
        except httpx.InvalidURL:
            url = httpx.URL()
        if url.scheme not in ("http", "https") or not url.host:
            raise Unreachable(
                Text(
                    "The address of {name} is not a URL. Give one like https://bi.example.com.",
                    name=self.connection.name,
                )
            )
        return str(url.copy_with(userinfo=b"", query=None, fragment=None)).rstrip("/")

    def send(
        self,
        method: str,
        site_path: str,
        *,
        writes: bool = False,
        timeout: float = READ_SECONDS,
        **content: Any,
    ) -> httpx.Response:
        """Return the last answer, whatever its status.

        Anything is sent again after a 429 or a failure to connect, since Superset has not acted on
        it. Only a read is sent again after a dropped connection or a gateway's failure.
        """
        request = self._http.build_request(
            method,
            self.address + site_path,
            timeout=httpx.Timeout(timeout, connect=min(timeout, CONNECT_SECONDS)),
            **content,
        )
        if method != "GET":
            # When Superset answers without reading a body, gunicorn discards that body later, and
            # can swallow the connection's next request with it.
            request.headers["Connection"] = "close"
        fault_pauses, rate_limit_pauses = iter(FAULT_PAUSES), iter(RATE_LIMIT_PAUSES)
        while True:
            try:
                response = self._http.send(request)
            except httpx.RequestError as error:
                if writes and not isinstance(error, NEVER_SENT):
                    raise self.outcome_unknown(_cause(error)) from error
                if not _may_pass(error) or (pause := next(fault_pauses, None)) is None:
                    raise self._unreachable(error) from error
            else:
                # httpx's spent stream refers back to its response, so thousands of bodies would
                # pile up until the next garbage collection.
                response.stream = httpx.ByteStream(response.content)
                if response.status_code == 429:
                    pause = _as_asked(response, next(rate_limit_pauses, None))
                elif response.status_code not in GATEWAY_FAILURES:
                    pause = None
                elif writes:
                    raise self.outcome_unknown(f"HTTP {response.status_code}")
                else:
                    pause = _as_asked(response, next(fault_pauses, None))
                if pause is None:
                    return response
            time.sleep(pause)

    def close(self) -> None:
        if http := self.__dict__.pop("_http", None):
            http.close()

    @cached_property
    def _http(self) -> httpx.Client:
        return httpx.Client(
            # Without Accept an error can be a web page; over TLS, CSRF protection wants a Referer.
            headers={"Accept": "application/json", "Referer": self.address + "/"}
            | dict(self.connection.headers),
            # Each Session keeps its own cookies, so this jar takes none.
            cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])),
            # Gunicorn drops a connection idle for 2 s, and a write caught by that is in doubt.
            limits=httpx.Limits(max_connections=100, keepalive_expiry=1),
            verify=self._trust(),
            # A proxy named in the environment could not reach this computer's own ports.
            trust_env=httpx.URL(self.address).host not in LOOPBACK,
            transport=self._transport,
        )

    def _trust(self) -> ssl.SSLContext:
        if self.address.startswith("http:"):  # Loading the authorities takes a tenth of a second.
            return ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context = httpx.create_ssl_context()
        if self.connection.ca_certificate:
            # Exported certificates often carry a comment or a byte-order mark, which ssl refuses.
            pem = self.connection.ca_certificate.encode("ascii", "ignore").decode()
            try:
                context.load_verify_locations(cadata=pem)
            except (ssl.SSLError, ValueError) as error:
                raise Unreachable(
                    Text(
                        "The CA certificate of {name} cannot be read. Give it as PEM text, "
                        "from BEGIN CERTIFICATE to END CERTIFICATE.",
                        name=self.connection.name,
                    )
                ) from error
        return context

    def _unreachable(self, error: httpx.RequestError) -> SupersetError:
        if isinstance(tls := _tls_failure(error), ssl.SSLCertVerificationError):
            return Unreachable(
                Text(
                    "The certificate of {name} at {url} is not trusted: {cause}. "
                    "If your own authority issued it, add that CA certificate to the environment.",
                    name=self.connection.name,
                    url=self.address,
                    cause=tls.verify_message.rstrip("."),
                )
            )
        return Unreachable(
            Text(
                "Cannot reach {name} at {url}: {cause}. "
                "Check the address, and that Superset is running.",
                name=self.connection.name,
                url=self.address,
                cause=_cause(error),
            )
        )

    def outcome_unknown(self, cause: Text | str) -> SupersetError:
        return OutcomeUnknown(
            Text(
                "{name} did not say how a request ended: {cause}. "
                "It may have been carried out, so check in Superset before you repeat it.",
                name=self.connection.name,
                cause=cause,
            )
        )


def _as_asked(response: httpx.Response, pause: float | None) -> float | None:
    """`pause`, lengthened to the server's Retry-After. None means that we give up."""
    asked = response.headers.get("Retry-After", "")
    if pause is None or not asked.isdecimal():
        return pause
    return max(pause, int(asked)) if int(asked) <= LONGEST_PAUSE else None


def _may_pass(error: httpx.RequestError) -> bool:
    """A timeout has used up the caller's patience, and a bad certificate stays bad."""
    certificate = isinstance(_tls_failure(error), ssl.SSLCertVerificationError)
    return not certificate and not isinstance(error, httpx.TimeoutException)


def _tls_failure(error: BaseException | None) -> ssl.SSLError | None:
    while error is not None and not isinstance(error, ssl.SSLError):
        error = error.__cause__ or error.__context__
    return error


def _cause(error: httpx.RequestError) -> Text | str:
    if isinstance(error, httpx.TimeoutException):
        wait = "connect" if isinstance(error, httpx.ConnectTimeout) else "read"
        seconds = error.request.extensions["timeout"][wait]
        return Text("no answer in {seconds:# second|# seconds}", seconds=seconds)
    if isinstance(error, httpx.LocalProtocolError):
        # Its message quotes the offending header, which may hold a token.
        return type(error).__name__
    return str(error).rstrip(".") or type(error).__name__
