from typing import ClassVar, Literal

from core.settings import settings
from db.preferences import Preferences


class Vision(Preferences):
    key: ClassVar[str] = "model_vision"

    version: Literal[1] = 1
    is_on: bool = False


def model_sees_images() -> bool:
    """As the environment says, or else as an admin has."""
    if "llm_vision" in settings().model_fields_set:
        return settings().llm_vision
    return Vision.load().is_on
