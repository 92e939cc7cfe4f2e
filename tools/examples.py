from core.text import tr
from ops import environments
from tools.vocabulary import vocabularies


def example(tool: str, language: str, *, dashboard: str | None = None) -> str:
    """A command for the tool, worded with this installation's environments."""
    known = sorted(environments.everything(), key=lambda environment: environment.protected)
    names = [environment.name for environment in known] or ["dev", "prod"]
    return (
        vocabularies()[tool]
        .example[language]
        .format(source=names[0], target=names[-1], dashboard=dashboard or tr("My Dashboard"))
    )
