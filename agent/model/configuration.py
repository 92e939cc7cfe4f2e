"""Which model is connected: what an admin has saved, unless the environment says otherwise.

It is read afresh for each request, so a change needs no restart. A key or a header goes only to
the address with which it was given.
"""

import json
from typing import ClassVar, Literal

import httpx
from pydantic import ValidationError

from access.preferences import save_preferences
from access.roles import require
from agent.model.connection import Connection
from core import vault
from core.errors import InvalidInput, Unavailable
from core.model_options import HEADER_VALUE
from core.settings import settings
from core.text import Text
from db.columns import Json
from db.models import Role
from db.preferences import Preferences

SECRET_FIELDS = {"api_key", "extra_headers"}


class SavedModel(Preferences):
    key: ClassVar[str] = "model"

    version: Literal[1] = 1
    options: Json = {}
    """Fields of a Connection."""
    encrypted_secrets: str | None = None
    """Its secret fields, as JSON."""
    address: str = ""
    """For which the secrets were entered. The environment may have named it."""

    def secrets_for(self, address: str) -> Json:
        if not self.encrypted_secrets or address != self.address:
            return {}
        try:
            return dict(json.loads(vault.decrypt(self.encrypted_secrets)))
        except Unavailable:
            raise Unavailable(
                Text("The model's key cannot be decrypted. Enter it again in Settings → Model.")
            ) from None


def from_environment() -> Json:
    """The fields that no admin can change. A secret among them fixes the address too."""
    given = {
        name: getattr(settings(), f"llm_{name}")
        for name in Connection.model_fields
        if f"llm_{name}" in settings().model_fields_set
    }
    return {"base_url": ""} | given if SECRET_FIELDS & given.keys() else given


def without_saved_secrets() -> Connection:
    """For all but a request, so that a lost key stops nothing else."""
    return Connection(**SavedModel.load().options | from_environment())


def current() -> Connection:
    saved = SavedModel.load()
    fields = saved.options | from_environment()
    return Connection(**saved.secrets_for(fields.get("base_url", "")) | fields)


def has_saved_secrets() -> bool:
    saved = SavedModel.load()
    return bool(saved.encrypted_secrets) and saved.address == without_saved_secrets().base_url


def as_entered(user: str, entered: Json) -> Connection:
    """What saving a form would give. A secret left empty is kept, unless the address is new."""
    require(user, Role.ADMIN)
    fields = {k: v.strip() if isinstance(v, str) else v for k, v in entered.items()}
    fields = {k: v for k, v in fields.items() if v or k not in SECRET_FIELDS} | from_environment()
    try:
        kept = SavedModel.load().secrets_for(fields.get("base_url", ""))
    except Unavailable:
        if "api_key" not in fields:
            raise
        kept = {}
    try:
        connection = Connection(**kept | fields)
    except ValidationError as error:
        problem = error.errors()[0]
        raise InvalidInput(
            Text(
                "The field {name} is not valid: {cause}.",
                name=problem["loc"][0],
                cause=problem["msg"].removeprefix("Value error, "),
            )
        ) from None
    _check(connection)
    return connection


def save(user: str, entered: Json) -> None:
    connection, fixed = as_entered(user, entered), from_environment().keys()
    given = {
        "api_key": connection.api_key.get_secret_value(),
        "extra_headers": {k: v.get_secret_value() for k, v in connection.extra_headers.items()},
    }
    secrets = {name: value for name, value in given.items() if value and name not in fixed}
    saved = SavedModel(
        options=connection.model_dump(exclude={*SECRET_FIELDS, *fixed}),
        encrypted_secrets=vault.encrypt(json.dumps(secrets)) if secrets else None,
        address=connection.base_url,
    )
    save_preferences(user, saved)


def forget(user: str) -> None:
    save_preferences(user, SavedModel())


def _check(connection: Connection) -> None:
    if not (connection.model and (connection.base_url or connection.api_key)):
        raise InvalidInput(Text("Give the model's name, and an address or a key or both."))
    if not HEADER_VALUE.fullmatch(connection.key):
        raise InvalidInput(Text("The key has a character that no key can have. Copy it again."))
    if connection.base_url and not _is_plain_address(connection.base_url):
        raise InvalidInput(
            Text("Write the address like https://models.example.com/v1, with no password in it.")
        )


def _is_plain_address(text: str) -> bool:
    try:
        url = httpx.URL(text)
    except httpx.InvalidURL:
        return False
    return url.scheme in ("http", "https") and bool(url.host) and not (url.userinfo or " " in text)
