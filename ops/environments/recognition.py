"""Whether the Superset at an address is a server that we know. In doubt it is not.

Nothing that a Superset holds can settle this alone, as a copy of its metadata database holds the
same. While both addresses answer, a sign-in at one must show at the other. Landmarks count only
where that cannot be tried.
"""

from contextlib import suppress
from dataclasses import replace

from db.columns import Json
from db.models import Server
from ops.environments import known_assets
from ops.superset import Connection, Superset, SupersetError
from ops.superset.rest import probes

ROUNDS = 2
"""Somebody else may sign in with the account at the very moment, but hardly twice."""


def lets_in(superset: Superset) -> bool:
    try:
        probes.count_dashboards(superset)
    except SupersetError:
        return False
    return True


def is_server(new: Superset, server: Server, old: Connection | None) -> bool:
    """`new` has let us in. `old` is how the server was last reached, if we still know."""
    with suppress(SupersetError):
        if old:
            with Superset(old) as former:
                if lets_in(former):
                    return _are_one(former, new, server)
        if known_assets.are_proof(known_assets.standings(server, new)):
            return server.url == new.connection.url or not _answers(server, old or new.connection)
    return False


def is_replaced(superset: Superset, server: Server) -> bool:
    """For a return to the server's own address: whether nothing that we wrote is there any more."""
    with suppress(SupersetError):
        return known_assets.are_disproof(known_assets.standings(server, superset))
    return False


def _are_one(old: Superset, new: Superset, server: Server) -> bool:
    account = new.user_id()
    for _ in range(ROUNDS):
        if (before := probes.sign_ins(old, account)) is None:
            return _look_alike(old, new, server)
        with Superset(new.connection) as afresh:
            seen = probes.sign_ins(afresh, account)
        if not before < (seen or 0) <= (probes.sign_ins(old, account) or 0):
            return False
    return True


def _look_alike(old: Superset, new: Superset, server: Server) -> bool:
    """The best that can be had without a count. A copy passes until either side is edited."""
    is_marked = known_assets.are_proof(known_assets.standings(server, new))
    return is_marked and _times_of_change(old) == _times_of_change(new)


def _times_of_change(superset: Superset) -> list[list[Json]]:
    kinds = ("dashboard", "chart", "dataset")
    return [probes.times_of_change(superset, kind) for kind in kinds]


def _answers(server: Server, like: Connection) -> bool:
    """Asked without signing in, and with no headers that were meant for another address."""
    headers = like.headers if like.url == server.url else ()
    with Superset(replace(like, url=server.url, headers=headers)) as superset:
        try:
            superset.version(timeout=probes.PROBE_SECONDS)
        except SupersetError:
            return False
    return True
