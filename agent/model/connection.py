"""How to reach a model: its address in any of the forms that providers give, and what to send."""

from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

from pydantic import BaseModel, Field, SecretStr

from core.model_options import Api, ExtraBody, ExtraHeaders

OPENAI = "https://api.openai.com/v1"
AZURE_HOSTS = (".openai.azure.com", ".services.ai.azure.com", ".cognitiveservices.azure.com")


class Endpoint(NamedTuple):
    url: str
    """Without `/chat/completions` or `/responses`."""
    query: dict[str, str]
    headers: dict[str, str]


class Connection(BaseModel):
    """Each field is also a setting, with `llm_` before its name."""

    base_url: str = ""
    model: str = ""
    api_key: SecretStr = SecretStr("")
    api: Api = "auto"
    extra_body: ExtraBody = {}
    extra_headers: ExtraHeaders = {}
    timeout_seconds: float = Field(60, gt=0)

    @property
    def key(self) -> str:
        """Local servers need none, but the client library insists on one."""
        return self.api_key.get_secret_value() or "none"

    @property
    def secrets(self) -> list[str]:
        return [
            each.get_secret_value() for each in (self.api_key, *self.extra_headers.values()) if each
        ]

    @property
    def starts_with_responses(self) -> bool:
        is_named = urlsplit(self.base_url).path.rstrip("/").endswith("/responses")
        return self.api == "responses" or (self.api == "auto" and is_named)

    def endpoint(self, *, responses: bool = False) -> Endpoint:
        address = urlsplit(self.base_url or OPENAI)
        path = address.path.rstrip("/").removesuffix("/chat/completions").removesuffix("/responses")
        query = dict(parse_qsl(address.query))
        headers = {name: value.get_secret_value() for name, value in self.extra_headers.items()}
        if (address.hostname or "").endswith(AZURE_HOSTS) or "api-version" in query:
            headers = {"api-key": self.key} | headers
            root, of_one_deployment, _name = path.partition("/openai/deployments/")
            # The Responses API is not served under a deployment's own address.
            if not path or (responses and of_one_deployment):
                path, query = f"{root}/openai/v1", {}
        return Endpoint(f"{address.scheme}://{address.netloc}{path}", query, headers)
