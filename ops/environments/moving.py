"""Pointing an environment at another address: when it may leave its server, and what follows."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import select

from core.errors import Refused
from core.text import Text
from db.models import Banner, Environment, OwnAccount
from db.session import transaction
from ops.environments import locking
from ops.environments.servers import Finding


@contextmanager
def away(environment: str) -> Iterator[None]:
    """A change that is unsettled could only be judged, and put right, on the server that it has."""
    _check_settled(environment)
    with locking.holding(environment):
        _check_settled(environment)
        yield


def news(before: Environment | None, after: Environment, finding: Finding) -> list[Text]:
    """For the admin who made the edit."""
    name = after.name
    with transaction() as session:
        elsewhere = Banner.server.is_distinct_from(after.server)
        banners = select(Banner.title).filter_by(environment=name).where(elsewhere)
        titles = sorted(set(session.scalars(banners)))
        accounts = select(OwnAccount.user).filter_by(environment=name)
        users = sorted(session.scalars(accounts.where(OwnAccount.url != after.url)))
    told = _verdict(before, after, finding)
    if titles:
        told.append(
            Text(
                "Banners stay behind on the earlier server, where they neither start nor end: "
                "{titles}.",
                titles=titles,
            )
        )
    if users:
        told.append(Text("These users must enter their own sign-in again: {users}.", users=users))
    return told


def _verdict(before: Environment | None, after: Environment, finding: Finding) -> list[Text]:
    name = after.name
    if finding.is_known and before and before.server == after.server:
        return [
            Text("This is the same server, so changes to {name} can still be undone.", name=name)
        ]
    if finding.is_known:
        return [
            Text(
                "This is a server that {name} was before. Changes made there can be undone again.",
                name=name,
            )
        ]
    if finding.is_provisional:
        verdict = Text(
            "This address does not let Dashwarden in, so for now it counts as another server. "
            "Correct it, or save {name} again once it does, and Dashwarden checks again.",
            name=name,
        )
    elif before:
        verdict = Text(
            "Nothing shows that this is the server that {name} was, so it counts as another. "
            "If that is a mistake, put the earlier address back.",
            name=name,
        )
    else:
        return []
    effects = Text(
        "Earlier changes cannot be undone here, and earlier plans cannot be applied. Earlier "
        "backups give their owners and roles only to what they create. Mappings and schedules now "
        "apply to this server: check them."
    )
    return [verdict, effects]


def _check_settled(environment: str) -> None:
    if unsettled := locking.unsettled(environment):
        raise Refused(
            Text(
                "Change {id} on {name} has not finished yet, and nothing shows that the new "
                "address is the same server. Wait for it, or stop waiting on the Changes page.",
                id=unsettled[0].id,
                name=environment,
            )
        )
