"""Whether there is a model at all."""

import httpx

from agent.model.errors import ModelTimeout, ModelUnreachable, refusal
from core.settings import settings
from core.text import Text

OPENAI = "https://api.openai.com/v1"


def is_configured() -> bool:
    """A model name alone is not enough: nothing goes to OpenAI unless a key was given too."""
    return bool(settings().llm_model and (settings().llm_base_url or settings().llm_api_key))


def base_url() -> str:
    return (settings().llm_base_url or OPENAI).rstrip("/").removesuffix("/chat/completions")


def api_key() -> str:
    """Local servers need no key, but the client library insists on one."""
    key = settings().llm_api_key
    return key.get_secret_value() if key else "none"


def check() -> Text:
    """Ask for the list of models, which costs no tokens. Raises ModelError."""
    try:
        response = httpx.get(
            f"{base_url()}/models", headers={"Authorization": f"Bearer {api_key()}"}, timeout=5
        )
    except httpx.ReadTimeout:
        raise ModelTimeout from None
    except (httpx.HTTPError, httpx.InvalidURL):
        raise ModelUnreachable from None
    # Some gateways serve chat completions and no list.
    if response.is_error and response.status_code not in (404, 405):
        raise refusal(response.status_code, response.text)
    return Text("The server for {model} answers.", model=settings().llm_model)
