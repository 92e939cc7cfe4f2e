"""A report's recipients. Superset keeps all of its e-mail addresses in the texts of one entry."""

from db.columns import Json
from ops.kinds import sets

COPIES = ("ccTarget", "bccTarget")
ADDRESS_FIELDS = ("target", *COPIES)


def split(addresses: str) -> list[str]:
    return addresses.replace(";", ",").replace(",", " ").split()


def addresses(recipients: list[Json], field: str) -> list[str]:
    mails = [each for each in recipients if each["type"] == "Email"]
    return [address for each in mails for address in split(each.get(field) or "")]


def stepped(present: list[Json], old: list[Json], new: list[Json]) -> list[Json]:
    """Return `present` with the step from `old` to `new` taken in it, address by address."""
    if present in (old, new):
        return new
    sides = present, old, new
    channels = sets.stepped(*([r for r in side if r["type"] != "Email"] for side in sides))
    wanted = {
        key: sets.stepped(*(addresses(side, key) for side in sides)) for key in ADDRESS_FIELDS
    }
    mails = [each for each in present if each["type"] == "Email"]
    if wanted != {key: sorted(addresses(present, key)) for key in ADDRESS_FIELDS}:
        entry = {key: ", ".join(its) for key, its in wanted.items() if its}
        mails = [{"type": "Email", **entry}] if entry else []
    return sets.in_order(channels + mails)
