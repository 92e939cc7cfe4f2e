"""Whether the Superset at an address is a server that we know. In doubt it is not.

Nothing that a Superset holds can settle this alone, as a copy of its metadata database holds the
same. While both addresses answer, a sign-in at one must show at the other. Landmarks count only
where that cannot be tried.
"""

from contextlib import suppress
from dataclasses import replace

from db.columns import Json
from db.models import Server
from ops.environments import landmarks
from ops.superset import Connection, Rejected, Superset, SupersetError

PROBE_SECONDS = 15
ROUNDS = 2
"""Somebody else may sign in with the account at the very moment, but hardly twice."""


def lets_in(superset: Superset) -> bool:
    try:
        superset.get("dashboard/", q={"page_size": 1, "columns": ["id"]}, timeout=PROBE_SECONDS)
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
        if landmarks.are_proof(landmarks.standings(server, new)):
            return server.url == new.connection.url or not _answers(server, old or new.connection)
    return False


def is_replaced(superset: Superset, server: Server) -> bool:
    """For a return to the server's own address: whether nothing that we wrote is there any more."""
    with suppress(SupersetError):
        return landmarks.are_disproof(landmarks.standings(server, superset))
    return False


def _are_one(old: Superset, new: Superset, server: Server) -> bool:
    account = new.user_id()
    for _ in range(ROUNDS):
        if (before := _sign_ins(old, account)) is None:
            return _look_alike(old, new, server)
        with Superset(new.connection) as afresh:
            seen = _sign_ins(afresh, account)
        if not before < (seen or 0) <= (_sign_ins(old, account) or 0):
            return False
    return True


def _sign_ins(superset: Superset, account: int) -> int | None:
    """How often the account has signed in. Older releases tell only through the security API."""
    for path in ["me/"] * (superset.user_id() == account) + [f"security/users/{account}"]:
        with suppress(Rejected):
            profile = superset.get(path, timeout=PROBE_SECONDS)["result"]
            if "login_count" in profile:
                return int(profile["login_count"] or 0)
    return None


def _look_alike(old: Superset, new: Superset, server: Server) -> bool:
    """The best that can be had without a count. A copy passes until either side is edited."""
    is_marked = landmarks.are_proof(landmarks.standings(server, new))
    return is_marked and _times_of_change(old) == _times_of_change(new)


def _times_of_change(superset: Superset) -> list[list[Json]]:
    kinds = ("dashboard", "chart", "dataset")
    return [superset.list(kind, columns=["id", "changed_on_utc"]) for kind in kinds]


def _answers(server: Server, like: Connection) -> bool:
    """Asked without signing in, and with no headers that were meant for another address."""
    headers = like.headers if like.url == server.url else ()
    with Superset(replace(like, url=server.url, headers=headers)) as superset:
        try:
            superset.version(timeout=PROBE_SECONDS)
        except SupersetError:
            return False
    return True
