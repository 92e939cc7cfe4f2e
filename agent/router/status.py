from agent.router.embeddings import FAILED, embedder
from core.text import Text


def lexical_notice() -> Text | None:
    """Why routing goes by words alone, while it does."""
    match embedder().status:
        case "absent":
            return Text(
                "Routing is lexical: the embedding model is off, or the extra “embeddings” is not "
                "installed."
            )
        case "failed":
            return FAILED
        case "idle" | "loading":
            return Text("Routing is lexical until the embedding model has loaded.")
        case _:
            return None
