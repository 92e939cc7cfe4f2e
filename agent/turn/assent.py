"""A typed "yes". It neither confirms a waiting plan, which only its card can do, nor ends it."""

import re

from core.names import fold

YES = (
    "y|yes|yeah|yep|sure|ok|okay|confirm|confirmed|approve|approved|proceed|continue|apply|go"
    "|ahead|do it|looks good|lgtm"
    "|да|ага|ок|окей|хорошо|давай|давайте|подтверждаю|подтверди|подтвердить|согласен|согласна"
    "|делай|выполняй|применяй|продолжай"
    "|是|好|对|行|可以|确认|确定|同意|继续|执行"
)
ASIDES = "please|thanks|it|пожалуйста|спасибо|请|的|吧|谢谢"
LONGEST = 40

# Chinese has no spaces, so there a word may end anywhere.
WORD_END = r"(?![a-zа-я])\W*"
ASSENT = re.compile(
    rf"(?:(?:{ASIDES}){WORD_END})*(?:{YES}){WORD_END}(?:(?:{YES}|{ASIDES}){WORD_END})*"
)


def is_assent(text: str) -> bool:
    """Whether the message agrees, and says nothing more."""
    return len(text) <= LONGEST and ASSENT.fullmatch(fold(text)) is not None
