"""Whether there is a model at all."""

import httpx

from agent.model import configuration
from agent.model.connection import Connection
from agent.model.errors import ModelTimeout, ModelUnreachable, Refusal
from core.text import Text


def is_configured() -> bool:
    """A model name alone is not enough: nothing goes to OpenAI unless a key was given too."""
    known = configuration.without_saved_secrets()
    return bool(
        known.model and (known.base_url or known.api_key or configuration.has_saved_secrets())
    )


def check() -> Text:
    """Ask for the list of models, which costs no tokens. Raises ModelError."""
    connection = configuration.current()
    try:
        response = _list_models(connection, {"Authorization": f"Bearer {connection.key}"})
        if response.status_code in (400, 401):
            # Anthropic takes a bearer token for chat completions, but its own headers for the list.
            own = {"x-api-key": connection.key, "anthropic-version": "2023-06-01"}
            response = again if (again := _list_models(connection, own)).is_success else response
    except httpx.ReadTimeout:
        raise ModelTimeout from None
    except (httpx.HTTPError, httpx.InvalidURL, ValueError):
        raise ModelUnreachable from None
    # Some gateways serve chat completions and no list.
    if response.is_error and response.status_code not in (404, 405):
        raise Refusal.of(response.status_code, response.text, connection.secrets).explained()
    return Text("The server for {model} answers.", model=connection.model)


def _list_models(connection: Connection, credentials: dict[str, str]) -> httpx.Response:
    url, query, extra = connection.endpoint()
    headers = httpx.Headers(credentials)
    headers.update(extra)
    return httpx.get(f"{url}/models", params=query, headers=headers, timeout=5)
