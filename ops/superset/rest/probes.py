"""Small questions by which a Superset is found to work, or is known again at another address."""

from contextlib import suppress

from db.columns import Json
from ops.superset.errors import Rejected
from ops.superset.http.client import Superset

PROBE_SECONDS = 15


def count_dashboards(superset: Superset) -> int:
    return superset.count("dashboard", timeout=PROBE_SECONDS)


def sign_ins(superset: Superset, account: int) -> int | None:
    """Return how often the account has signed in. Older releases tell only by the security API."""
    for path in ["me/"] * (superset.user_id() == account) + [f"security/users/{account}"]:
        with suppress(Rejected):
            profile = superset.get(path, timeout=PROBE_SECONDS)["result"]
            if "login_count" in profile:
                return int(profile["login_count"] or 0)
    return None


def times_of_change(superset: Superset, kind: str) -> list[Json]:
    """Return the `id` and `changed_on_utc` of each asset, and from 5.0 on its `uuid`."""
    return superset.list(kind, columns=["id", "uuid", "changed_on_utc"])
