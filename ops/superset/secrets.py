"""What may be told of a database connection: the settings known to be harmless, and no others.

Superset masks only the address's own password and what each engine calls sensitive. A driver takes
a secret under any name, such as `dsn`, `auth` or a header's, so no list of bad names can be whole.
"""

import re
from typing import Any

from sqlalchemy.engine import URL, make_url
from sqlalchemy.exc import ArgumentError

from db.columns import Json

MASK = "XXXXXXXXXX"
"""Where Superset finds this for a password or a key, its import asks for the real one."""

DRIVER_OPTIONS = (
    *("host", "port", "database", "dbname", "catalog", "schema", "service_name", "driver"),
    *("account", "warehouse", "role", "http_path", "location", "region_name", "work_group"),
    *("s3_staging_dir", "protocol", "http_scheme", "secure", "verify", "ssl", "sslmode"),
    *("ssl_mode", "encrypt", "trustservercertificate", "charset", "encoding", "client_encoding"),
    *("timezone", "timeout", "connect_timeout", "application_name", "check_same_thread"),
    *("read_only", "mode", "uri"),
)
"""In an address's query or in `connect_args`, in any letter case."""


def _plain(*names: str) -> Json:
    return dict.fromkeys(names)


HARMLESS: Json = {
    **_plain("uuid", "version", "cache_timeout", "configuration_method", "is_managed_externally"),
    **_plain("expose_in_sqllab", "allow_run_async", "allow_ctas", "allow_cvas", "allow_dml"),
    **_plain("allow_file_upload", "allow_csv_upload", "impersonate_user"),
    "ssh_tunnel": _plain("server_address", "server_port", "username"),
    "extra": {
        **_plain("version", "allow_multi_catalog", "allows_virtual_table_explore"),
        **_plain("cost_estimate_enabled", "cancel_query_on_windows_unload", "per_user_caching"),
        **_plain("disable_data_preview", "disable_drill_to_detail"),
        **_plain("schemas_allowed_for_file_upload", "schemas_allowed_for_csv_upload"),
        "schema_options": _plain("expand_rows"),
        "metadata_params": _plain("schema", "quote_schema"),
        "metadata_cache_timeout": _plain(
            "catalog_cache_timeout", "schema_cache_timeout", "table_cache_timeout"
        ),
        "engine_params": {
            **_plain("pool_size", "max_overflow", "pool_timeout", "pool_recycle", "pool_pre_ping"),
            **_plain("isolation_level"),
            "connect_args": _plain(*DRIVER_OPTIONS),
        },
    },
}
"""Under a key is either the keys that it may hold, or None for a plain value or a list of them."""

TUNNEL_SECRETS = ("password", "private_key", "private_key_password")

PACKED = re.compile(r"[;=&?#@{]")
"""With one of these a value can hold further settings, as `host;PWD=…` does."""

ADDRESS = re.compile(r"""\b[a-z][\w+]*://[^\s'"<>]+""", re.IGNORECASE)
NAMED_SECRET = re.compile(
    r"""(?P<name>\b[\w-]{0,40}(?:password|passwd|pwd|secret|token|credentials?|key|auth|"""
    r"""authorization|cookie|dsn)(?:=|['"]: ?))(?:'[^']*'|"[^"]*"|\{[^}]*\}|\([^)]*\)|[^\s;&,]+)""",
    re.IGNORECASE,
)


def harmless_connection(exported: Json) -> Json:
    """Return a connection's file from Superset's export, fit to be handed out and imported."""
    kept = _allowed(exported, HARMLESS)
    if "ssh_tunnel" in kept:
        kept["ssh_tunnel"] |= {k: MASK for k in TUNNEL_SECRETS if exported["ssh_tunnel"].get(k)}
    return {
        "database_name": exported["database_name"],
        "sqlalchemy_uri": harmless_address(exported["sqlalchemy_uri"]),
        "extra": {},  # Superset's import fails without it.
        **kept,
    }


def harmless_address(address: str) -> str:
    """Return the address with its password masked, and only its harmless options.

    A user name without a password goes too, because some services take a token in that place.
    """
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        scheme = re.match(r"[\w+]+://", address)
        return scheme[0] if scheme else ""
    has_password = bool(url.username and url.password)
    # An @ that was not escaped leaves the end of the password in the host, or even in the path.
    is_misread = "@" in f"{url.host}{url.database}"
    return URL.create(
        url.drivername,
        username=_unpacked(url.username) if has_password else None,
        password=MASK if has_password else None,
        host=None if is_misread else _unpacked(url.host),
        port=None if is_misread else url.port,
        database=None if is_misread else _unpacked(url.database),
        query=_allowed(dict(url.query), _plain(*DRIVER_OPTIONS)),
    ).render_as_string(hide_password=False)


def without_secrets(message: str) -> str:
    """Return an error's words, less what a driver may have repeated of its connection.

    Prose has no keys to allow, so outside of addresses this can only go by the usual names.
    """

    def harmless(found: re.Match[str]) -> str:
        return harmless_address(found[0]) if PACKED.search(found[0]) else found[0]

    return NAMED_SECRET.sub(rf"\g<name>{MASK}", ADDRESS.sub(harmless, message))


def _allowed(settings: Json, harmless: Json) -> Json:
    kept = {}
    for key, value in settings.items():
        if (name := str(key).lower()) not in harmless:
            continue
        if harmless[name] is not None and isinstance(value, dict):
            kept[key] = _allowed(value, harmless[name])
        elif harmless[name] is None and _is_plain(value):
            kept[key] = value
    return kept


def _is_plain(value: Any) -> bool:
    if isinstance(value, list | tuple):
        return all(map(_is_plain, value))
    if isinstance(value, str):
        return not PACKED.search(value)
    return value is None or isinstance(value, int | float)


def _unpacked(part: str | None) -> str | None:
    return part and PACKED.split(part)[0]
