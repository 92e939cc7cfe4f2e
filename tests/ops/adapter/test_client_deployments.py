"""The client against Supersets set up as in production: hardened, proxied, on single sign-on."""

import sqlite3
import ssl
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address

import httpx
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from ops.superset import Rejected, SignInFailed, Superset, Unreachable
from ops.superset.http import session
from sandbox import Sandbox

TOKEN_SECONDS = 2

HARDENED = """
import os
from superset.security import SupersetSecurityManager

class Directory(SupersetSecurityManager):
    @property
    def api_login_allow_multiple_providers(self):
        return os.path.exists("any provider")

    def auth_user_ldap(self, username, password, **_):
        if (username, password) == ("admin", "kept in the directory"):
            return self.find_user(username)

AUTH_TYPE = 2  # LDAP
AUTH_LDAP_SERVER = "ldap://127.0.0.1"
CUSTOM_SECURITY_MANAGER = Directory
SESSION_COOKIE_SECURE = True
FAB_API_ALLOW_JSON_QS = False
RATELIMIT_ENABLED = True
RATELIMIT_APPLICATION = "10 per second"
"""

# Its login form trusts a proxy's word and takes no password, so only tokens work.
SINGLE_SIGN_ON = f"""
AUTH_TYPE = 3  # REMOTE_USER
JWT_ACCESS_TOKEN_EXPIRES = {TOKEN_SECONDS}
JWT_REFRESH_TOKEN_EXPIRES = 600
"""


@pytest.fixture(scope="module")
def deployments(tmp_path_factory, superset_versions):
    folder = tmp_path_factory.mktemp("deployments")
    (folder / "dev_config.py").write_text(HARDENED)
    (folder / "prod_config.py").write_text(SINGLE_SIGN_ON)
    with Sandbox(folder, versions=superset_versions) as box:
        yield box


class Log(httpx.HTTPTransport):
    """The real transport, noting each answer as (path, status)."""

    def __init__(self):
        super().__init__()
        self.answers = []
        self.cookies = []

    def handle_request(self, request):
        response = super().handle_request(request)
        self.answers.append((request.url.path.removeprefix("/api/v1/"), response.status_code))
        self.cookies += response.headers.get_list("Set-Cookie")
        return response


@pytest.fixture
def log():
    return Log()


@pytest.fixture
def hardened(deployments, log):
    deployments.dev.reset()
    login = {"provider": "ldap", "password": "kept in the directory"}
    with Superset(replace(deployments.dev.connection, **login), transport=log) as api:
        yield api


@pytest.fixture
def sso(deployments, log):
    deployments.prod.reset()
    with Superset(deployments.prod.connection, transport=log) as api:
        yield api


def create_dashboard(api):
    return api.post("dashboard/", json={"dashboard_title": "Draft"})["result"]["dashboard_title"]


def test_an_ldap_account_writes_with_a_secure_cookie_over_http(hardened, log):
    assert create_dashboard(hardened) == "Draft"
    assert log.cookies
    assert all("; Secure" in cookie for cookie in log.cookies)


def test_the_wrong_provider_is_named_as_a_cause(hardened):
    connection = replace(hardened.connection, provider="db")
    with Superset(connection) as api, pytest.raises(SignInFailed, match="provider is db"):
        api.get("me/")


def test_a_local_account_s_password_is_put_to_the_directory_once(deployments, log):
    """The API takes it as `db`, but the login form asks the directory, which would lock it."""
    deployments.dev.reset()
    local = replace(deployments.dev.connection, saved_as="once")
    (deployments.dev.folder / "any provider").touch()
    try:
        for _ in range(3):
            with Superset(local, transport=log) as api:
                assert api.list("dashboard")
    finally:
        (deployments.dev.folder / "any provider").unlink()
    assert [path for path, status in log.answers if status != 429].count("/login/") == 1


def test_a_burst_of_writes_gets_through_the_rate_limit_once_each(hardened, log):
    before = len(hardened.list("css_template"))
    sent = 0
    with ThreadPoolExecutor(8) as pool:
        while ("css_template/", 429) not in log.answers and sent < 200:
            templates = [{"template_name": str(sent + n), "css": ""} for n in range(16)]
            sent += len(list(pool.map(lambda t: hardened.post("css_template/", json=t), templates)))
    assert ("css_template/", 429) in log.answers
    assert len(hardened.list("css_template")) == before + sent


def test_a_token_is_renewed_before_it_expires(sso, log):
    sso.list("dashboard")
    time.sleep(TOKEN_SECONDS)
    log.answers.clear()

    sso.list("dashboard")

    assert log.answers[0] == ("security/refresh", 200)
    assert ("security/login", 200) not in log.answers


def test_a_write_refused_for_an_expired_token_is_applied_once(sso, log, monkeypatch):
    monkeypatch.setattr(session, "RENEW_AFTER", 1000)
    sso.list("dashboard")
    sso.support()
    time.sleep(TOKEN_SECONDS)
    log.answers.clear()

    create_dashboard(sso)

    assert log.answers == [("dashboard/", 401), ("security/refresh", 200), ("dashboard/", 201)]
    assert len(sso.list("dashboard")) == 1


def test_a_large_upload_turned_away_unread_is_sent_again(sso, log, monkeypatch):
    monkeypatch.setattr(session, "RENEW_AFTER", 1000)
    sso.list("dashboard")
    time.sleep(TOKEN_SECONDS)

    with pytest.raises(Rejected):  # It is not a bundle, which only the second attempt finds out.
        sso.post("dashboard/import/", files={"formData": ("big.zip", bytes(5_000_000))})

    first, second = (status for path, status in log.answers if path == "dashboard/import/")
    assert first == 401 != second


def test_it_signs_in_again_when_its_tokens_are_no_longer_recognised(deployments):
    """As after a change of SECRET_KEY, which spoils the refresh token too."""

    class Rekeyed(Log):
        former = frozenset()
        seen = frozenset()

        def handle_request(self, request):
            token = request.headers.get("Authorization")
            if token in self.former or (self.former and request.url.path.endswith("/refresh")):
                request.headers["Authorization"] = token.rpartition(".")[0] + ".AAAA"
            self.seen |= {token} - {None}
            return super().handle_request(request)

    transport = Rekeyed()
    with Superset(deployments.prod.connection, transport=transport) as api:
        databases = api.list("database", columns=["id"])
        transport.former = transport.seen
        assert api.list("database", columns=["id"]) == databases
    assert ("security/refresh", 422) in transport.answers
    assert transport.answers.count(("security/login", 200)) == 2


def test_a_public_role_that_cannot_be_got_round_is_an_error_not_an_empty_list(sso, deployments):
    with closing(sqlite3.connect(deployments.prod.metadata)) as metadata, metadata:
        metadata.execute(
            """INSERT INTO ab_permission_view_role (role_id, permission_view_id)
               SELECT role.id, pair.id FROM ab_role role, ab_permission_view pair
               JOIN ab_view_menu subject ON subject.id = pair.view_menu_id
               WHERE role.name = 'Public' AND subject.name = 'Dashboard'"""
        )
    with pytest.raises(SignInFailed, match=r"prod would show admin only .*can read on Dashboard"):
        sso.list("dashboard")
    assert len(sso.list("database")) == 1

    deployments.prod.reset()
    assert sso.list("dashboard") == []


class Forward(BaseHTTPRequestHandler):
    """Serves Superset under /bi, and tells it so as nginx would."""

    def forward(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        headers = {**self.headers, "SCRIPT_NAME": "/bi", "X-Forwarded-Proto": "https"}
        with closing(HTTPConnection("127.0.0.1", self.server.upstream)) as upstream:
            upstream.request(self.command, self.path, body, headers)
            response = upstream.getresponse()
            self.send_response_only(response.status)
            for name, value in response.getheaders():
                if name not in ("Connection", "Transfer-Encoding"):
                    self.send_header(name, value)
            self.end_headers()
            self.wfile.write(response.read())

    do_GET = do_POST = forward  # noqa: N815


def issue(subject, key, issuer, issuer_key, *extensions):
    def name(text):
        return x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, text)])

    now = datetime.now(UTC)
    builder = x509.CertificateBuilder(
        name(issuer),
        name(subject),
        key.public_key(),
        x509.random_serial_number(),
        not_valid_before=now - timedelta(days=1),
        not_valid_after=now + timedelta(days=1),
    )
    for extension in extensions:
        builder = builder.add_extension(
            extension, critical=isinstance(extension, x509.BasicConstraints)
        )
    return builder.sign(issuer_key, hashes.SHA256()).public_bytes(serialization.Encoding.PEM)


@pytest.fixture
def proxied(dev, tmp_path):
    """dev's connection through a TLS proxy with a path prefix and an authority of its own."""
    ca_key, key = (ec.generate_private_key(ec.SECP256R1()) for _ in range(2))
    authority = issue(
        "CA",
        ca_key,
        "CA",
        ca_key,
        x509.BasicConstraints(ca=True, path_length=None),
        x509.KeyUsage(*[False] * 5, True, *[False] * 3),  # It may only sign certificates.
        x509.SubjectKeyIdentifier.from_public_key(ca_key.public_key()),
    )
    certificate = issue(
        "Proxy",
        key,
        "CA",
        ca_key,
        x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]),
        x509.AuthorityKeyIdentifier.from_issuer_public_key(ca_key.public_key()),
    )
    private = key.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    (tmp_path / "proxy.pem").write_bytes(certificate + private)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "proxy.pem")

    with ThreadingHTTPServer(("127.0.0.1", 0), Forward) as proxy:
        proxy.upstream = dev.port
        proxy.socket = context.wrap_socket(proxy.socket, server_side=True)
        threading.Thread(target=proxy.serve_forever, args=[0.01]).start()
        url = f"https://127.0.0.1:{proxy.server_port}/bi/"
        yield replace(dev.connection, url=url, ca_certificate=authority.decode())
        proxy.shutdown()


def test_it_works_over_tls_under_a_prefix_with_a_custom_authority(proxied, dev):
    exported = replace(proxied, ca_certificate=f"\ufeff# Наш центр\n{proxied.ca_certificate}")
    with Superset(exported) as api:
        assert create_dashboard(api) == "Draft"
        assert api.version() == dev.version
        assert api.link("/superset/dashboard/1/") == f"{proxied.url}superset/dashboard/1/"
        assert api.link(api.get("dashboard/1")["result"]["url"]) == api.link(
            "superset/dashboard/1/"
        )


@pytest.mark.parametrize(
    ("certificate", "message"),
    [(None, "is not trusted.*add that CA certificate"), ("not PEM", "cannot be read")],
)
def test_without_that_authority_nothing_is_sent(proxied, certificate, message):
    connection = replace(proxied, ca_certificate=certificate)
    with Superset(connection) as api, pytest.raises(Unreachable, match=message):
        create_dashboard(api)
