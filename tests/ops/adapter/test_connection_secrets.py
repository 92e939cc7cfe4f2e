"""What is told of a database connection. Every planted secret has the word "planted" in it."""

import pytest

from ops.superset.secrets import MASK, harmless_address, harmless_connection, without_secrets


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("postgresql://bi:planted@db:5432/shop", f"postgresql://bi:{MASK}@db:5432/shop"),
        (
            "postgresql://db/shop?sslmode=require&password=planted",
            "postgresql://db/shop?sslmode=require",
        ),
        ("mssql+pyodbc:///?odbc_connect=UID%3Da%3BPWD%3Dplanted", "mssql+pyodbc:///"),
        ("mssql+pyodbc://db/shop?driver=x%3BPWD%3Dplanted", "mssql+pyodbc://db/shop"),
        ("db2://db:50000/shop;PWD=planted", "db2://db:50000/shop"),
        ("trino://planted@db/hive?access_token=planted&novel=planted", "trino://db/hive"),
        ("bigquery://project?credentials_base64=planted", "bigquery://project"),
        ("mysql://bi:pl@planted@db/shop", f"mysql://bi:{MASK}@"),
        ("mysql://bi:pl@planted/planted@db/shop", f"mysql://bi:{MASK}@"),
        ("oracle://bi:planted/shop", "oracle://"),
        ("planted", ""),
        (
            "sqlite:////srv/shop.db?check_same_thread=false",
            "sqlite:////srv/shop.db?check_same_thread=false",
        ),
    ],
)
def test_an_address_keeps_only_what_is_harmless(given, kept):
    assert harmless_address(given) == kept


def test_a_connection_keeps_known_keys_with_plain_values_at_every_depth():
    connect_args = {
        "sslmode": "require",
        "dsn": "host=db password=planted",
        "auth": ["bi", "planted"],
        "http_headers": {"Cookie": "planted"},
        "ssl": {"key": "planted"},
        "host": "bi:planted@db",
        "pin": 1234,
    }
    exported = {
        "database_name": "R&D",
        "sqlalchemy_uri": "trino://db/hive",
        "allow_dml": False,
        "password": "planted",
        "encrypted_extra": '{"a": "planted"}',
        "masked_encrypted_extra": '{"a": "planted"}',
        "ssh_tunnel": {
            "server_port": 22,
            "private_key": "planted",
            "password": None,
            "x": "planted",
        },
        "extra": {
            "schemas_allowed_for_file_upload": ["main"],
            "novel": "planted",
            "metadata_params": {"info": "planted"},
            "engine_params": {"pool_size": 5, "url": "planted", "connect_args": connect_args},
        },
    }

    assert harmless_connection(exported) == {
        "database_name": "R&D",
        "sqlalchemy_uri": "trino://db/hive",
        "allow_dml": False,
        "ssh_tunnel": {"server_port": 22, "private_key": MASK},
        "extra": {
            "schemas_allowed_for_file_upload": ["main"],
            "metadata_params": {},
            "engine_params": {"pool_size": 5, "connect_args": {"sslmode": "require"}},
        },
    }
    assert harmless_connection(exported | {"extra": "{planted"})["extra"] == {}


@pytest.mark.parametrize(
    "said",
    [
        "Could not parse URL from string 'mysql://bi:planted@db/shop?novel=planted'",
        "401 for url: https://db/v1/statement?sig=planted",
        "Login failed: DRIVER={x};UID=bi;PWD={planted;planted};",
        "cannot connect to host=db password='planted too'",
        "bad arguments {'auth': ('bi', 'planted'), 'Cookie': 'planted'}",
    ],
)
def test_an_error_does_not_repeat_its_connection(said):
    assert "planted" not in without_secrets(said)
    assert without_secrets(said).startswith(said[:12])


def test_an_ordinary_error_stays_as_it_is():
    said = "no such column: token [SQL: WHERE a='b'] (Background: https://sqlalche.me/e/14/e3q8)"

    assert without_secrets(said) == said
