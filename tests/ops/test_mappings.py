"""Which databases correspond."""

import pytest

from core.errors import InvalidInput, NotFound, Refused
from ops import environments
from ops.environments import mappings, shared_names
from ops.environments.mappings import Side
from ops.objects import Asset, State
from ops.superset import Unreachable


@pytest.fixture
def offline(team, monkeypatch):
    """Environments that are not running, whose databases may therefore have any name."""

    def unreachable(_environment):
        raise Unreachable(None)

    monkeypatch.setattr(mappings, "database_names", unreachable)
    for name in ("dev", "stage", "prod", "qa"):
        environments.save("admin", name, url="http://127.0.0.1", username="u", password="p")


def join(first, second, **options):
    mappings.map_databases("admin", Side(*first.split(":")), Side(*second.split(":")), **options)


def carried(place, target, *databases):
    """Where a dataset in `environment:database.schema` lands on a target with these databases."""
    environment, database, schema = place.replace(".", ":").split(":")
    content = {"name": "orders", "database": database, "schema": schema}
    state = shared_names.to_shared(
        State.of([Asset(kind="dataset", uuid="d", content=content)]), environment
    )
    connections = shared_names.connections(target, databases)
    if shared_names.databases(state)[0] not in connections:
        return None
    return "{database}.{schema}".format(
        **shared_names.to_local_databases(state, connections).assets["d"].content
    )


def test_a_mapping_holds_both_ways_and_through_a_third_environment(offline):
    join("dev:a", "stage:b", schemas={"one": "two"})
    join("prod:c", "stage:b", schemas={"three": "two"})

    assert carried("dev:a.one", "prod", "c") == "c.three"
    assert carried("prod:c.three", "dev", "a") == "a.one"
    assert carried("stage:b.other", "prod", "c") == "c.other"


def test_two_pairs_merge_with_their_schemas(offline):
    join("dev:a", "stage:b", schemas={"one": "two"})
    join("prod:c", "qa:d", schemas={"three": "four"})
    join("stage:b", "prod:c", schemas={"two": "three"})

    assert carried("dev:a.one", "qa", "d") == "d.four"


def test_equal_names_correspond_unless_a_mapping_says_otherwise(offline):
    assert carried("dev:a.s", "stage", "a") == "a.s"

    join("prod:c", "dev:a")

    assert carried("dev:a.s", "stage", "a") == "a.s"
    assert carried("stage:a.s", "prod", "a", "c") == "c.s"
    assert carried("prod:a.s", "dev", "a") is None


def test_mapping_again_replaces_what_it_contradicts_and_keeps_the_rest(offline):
    join("dev:a", "prod:c", schemas={"one": "three"})
    join("prod:c", "dev:a")
    assert carried("dev:a.one", "prod", "c", "d") == "c.three"

    join("dev:a", "prod:d")
    assert carried("dev:a.one", "prod", "c", "d") == "d.one"

    mappings.unmap("admin", Side("prod", "d"))
    assert mappings.everything() == []


def test_only_an_admin_maps_and_only_what_makes_sense(offline):
    with pytest.raises(Refused):
        mappings.map_databases("operator", Side("dev", "a"), Side("prod", "c"))
    with pytest.raises(InvalidInput, match="two different environments"):
        join("dev:a", "DEV:b")
    with pytest.raises(InvalidInput, match="same one"):
        join("dev:a", "prod:c", schemas={"one": "x", "two": "x"})


def test_a_database_that_is_not_there_is_answered_with_those_that_are(connected):
    with pytest.raises(NotFound, match=r"prod has no database lake\. It has: warehouse"):
        join("dev:examples", "prod:lake")
