"""What a process needs before it can open the database. All other settings live in there."""

from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from core.errors import InvalidInput
from core.model_options import Api, ExtraBody, ExtraHeaders
from core.text import Text


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    home: Path = Field(Path("~/.local/share/dashwarden"), validation_alias="DASHWARDEN_HOME")
    """Holds the SQLite database, the key, backups and the git repository."""

    cache: Path = Field(Path("~/.cache/dashwarden"), validation_alias="DASHWARDEN_CACHE")
    """Holds what can be rebuilt: the sandbox's Superset, and the router's vectors."""

    embedding_model: str = Field(
        "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
        validation_alias="DASHWARDEN_EMBEDDING_MODEL",
    )
    """A name on the model hub, a folder, or `off`."""

    chromium: str = Field("", validation_alias="DASHWARDEN_CHROMIUM")
    """The program that takes pictures, or `off`. By default it is looked for."""

    database_url: SecretStr | None = None
    llm_base_url: str | None = None
    llm_api_key: SecretStr | None = None
    llm_model: str | None = None
    llm_api: Api = "auto"
    llm_extra_body: Annotated[ExtraBody, NoDecode] = {}
    llm_extra_headers: Annotated[ExtraHeaders, NoDecode] = {}
    llm_vision: bool = False
    """The model can see images. Servers do not say, and some fail a request that has one."""
    llm_timeout_seconds: float = Field(60, gt=0)
    """The longest silence that the model may keep, before or during a reply."""

    service_token_secret: SecretStr | None = None
    """What a service exchanges for its token. Unset, there are no service tokens."""

    oidc_issuer: str | None = None
    oidc_client_id: str = ""
    oidc_client_secret: SecretStr = SecretStr("")
    oidc_scope: str = "openid profile email"
    oidc_prompt: str = "select_account"
    """`off` sends none. The protocol's own `none` means that the provider may show no page."""
    oidc_role_claim: str = "groups"
    oidc_roles: Annotated[dict[str, Literal["viewer", "operator", "admin"]], NoDecode] = {}
    """From a value of that claim, or `*`, to a role: `bi-admins=admin,*=viewer`."""
    dashwarden_url: str = ""
    """Where browsers reach the console."""

    @field_validator("oidc_roles", mode="before")
    @classmethod
    def _pairs(cls, text: object) -> object:
        if not isinstance(text, str):
            return text
        pairs = (pair.rpartition("=") for pair in text.split(",") if pair.strip())
        return {value.strip(): role.strip() for value, _, role in pairs}

    @field_validator("oidc_client_id", "oidc_roles", "dashwarden_url")
    @classmethod
    def _needed_for_oidc(cls, value: object, others: ValidationInfo) -> object:
        if others.data.get("oidc_issuer") and not value:
            raise ValueError("OIDC_ISSUER needs it too")
        return value

    @field_validator("home", "cache")
    @classmethod
    def _absolute(cls, path: Path) -> Path:
        return path.expanduser().absolute()

    def folder(self, *parts: str) -> Path:
        """The home, or a folder in it, created so that only this account can read it."""
        path = self.home.joinpath(*parts)
        try:
            self.home.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InvalidInput(
                Text(
                    "Cannot use {path}: {cause}. Set DASHWARDEN_HOME to a folder you can write to.",
                    path=path,
                    cause=error.strerror,
                )
            ) from error
        return path


@cache
def settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        problem = error.errors()[0]
        raise InvalidInput(
            Text(
                "The setting {name} is not valid: {cause}. Correct it in the environment or .env.",
                name=str(problem["loc"][0]).upper(),
                cause=problem["msg"].removeprefix("Value error, "),
            )
        ) from None
