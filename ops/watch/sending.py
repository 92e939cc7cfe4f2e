"""Sending a message to a chat or a mailbox. The address is a secret, so no error repeats it."""

import re
from collections.abc import Sequence
from html import escape
from urllib.parse import urlsplit

import httpx

from core.errors import InvalidInput, Unavailable
from core.text import Text, tr
from db.columns import Json

MOST_LINKS = 20
WEBHOOK = ("https://", "http://")
LIVE = re.compile(r"@|!(?=\[)|\](?=[(\[:])|:(?=//)|www(?=\.)|(?<=<)(?=!)")
"""Where a title would ring a channel, or become an image or a link. Slack has no escapes, so a
space of no width goes after each."""


def check(address: str) -> None:
    from apprise import Apprise  # It loads every service that it knows.

    if not (_has_host(address) if address.startswith(WEBHOOK) else Apprise.instantiate(address)):
        raise InvalidInput(
            Text(
                "That address cannot be notified. Give a webhook's https:// address, or one of "
                "Apprise's, such as slack://, workflows://, tgram:// or mailtos://."
            )
        )


def send(address: str, news: Sequence[Text], links: Sequence[Json] = ()) -> None:
    """Send a line for each piece of news and each link, or raise Unavailable."""
    is_webhook = address.startswith(WEBHOOK)

    def inert(text: Text | str) -> str:
        plain = " ".join(str(text).split())
        return LIVE.sub("\\g<0>\u200b", escape(plain, quote=False) if is_webhook else plain)

    lines = [*map(inert, news), *(f"• {inert(k['title'])}: {k['url']}" for k in links[:MOST_LINKS])]
    if len(links) > MOST_LINKS:
        lines.append(tr("{count:#} more", count=len(links) - MOST_LINKS))
    (_post if is_webhook else _notify)(address, "\n".join(lines))


def _has_host(webhook: str) -> bool:
    try:
        return bool((urlsplit(webhook).hostname or "").encode("idna"))
    except ValueError:
        return False


def _notify(address: str, text: str) -> None:
    from apprise import Apprise, NotifyFormat

    service = Apprise()
    if not (
        service.add(address) and service.notify(text, "Dashwarden", body_format=NotifyFormat.TEXT)
    ):
        raise Unavailable(
            Text(
                "{service} did not take the message. Check its address.",
                service=address.partition(":")[0] + "://…",
            )
        )


def _post(webhook: str, text: str) -> None:
    """Slack and Mattermost both take `text`, at any host. Apprise knows webhooks only by theirs."""
    try:
        response = httpx.post(webhook, json={"text": text}, timeout=10)
        cause = None if response.is_success else f"HTTP {response.status_code}"
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        cause = type(error).__name__
    if cause:
        raise Unavailable(
            Text("The webhook did not take the message ({cause}). Check its address.", cause=cause)
        )
