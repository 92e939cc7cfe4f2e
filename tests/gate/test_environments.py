"""The rules for editing, renaming and removing an environment. They need no Superset."""

from datetime import timedelta

import pytest
from sqlalchemy import select, update

from access import audit, audit_search
from access.preferences import save_preferences
from agent.conversation import conversations
from core.clock import now
from core.errors import InvalidInput, Refused
from db import leases
from db.models import Banner, Change, ChangeState, Job, JobState, OwnAccount, Server
from db.session import transaction
from ops import environments
from ops.changes import ledger
from ops.environments import locking, mappings, servers
from ops.environments.mappings import Side
from ops.execution import applying
from ops.llm import reports
from ops.maintenance import records as banners
from ops.superset.http import sender
from tests.support import fake_target as fake
from tests.support.calls import Request, done, run
from tests.support.cli import dashwarden
from tests.support.waiting import free_port
from tools.environments import removal, renaming
from tools.jobs import queue, records, schedules
from tools.policy import ToolPolicy

pytestmark = pytest.mark.usefixtures("fake_target")


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(sender, "FAULT_PAUSES", ())
    monkeypatch.setattr(locking, "WAIT_SECONDS", 0)


def nowhere():
    return f"http://127.0.0.1:{free_port()}"


def add(name):
    return environments.save("admin", name, url=nowhere(), username="u", password="p")


def store(*rows):
    with transaction() as session:
        session.add_all(rows)


def set_columns(change_id, **columns):
    with transaction() as session:
        session.execute(update(Change).filter_by(id=change_id).values(columns))


def set_value(value="new"):
    return done("set_value", place="prod", value=value).change_id


def put_banner(*, is_shown):
    words = dict.fromkeys(["id", "dashboard", "title", "url", "message"], "Shop")
    place = {"environment": "prod", "server": environments.get("prod").server}
    store(Banner(**words, **place, starts_at=now(), is_shown=is_shown, approval=set_value()))


@pytest.fixture
def dependants(fake_target):
    """One of each thing that names prod. Returns the request, the job and the conversation."""
    add("dev")
    mappings.map_databases("admin", Side("dev", "examples"), Side("prod", "warehouse"))
    daily = {"cron": "0 3 * * *", "time_zone": "UTC"}
    pair = {"source": "dev", "target": "PROD", "dashboards": ["prod"]}
    schedules.add("admin", "compare_environments", pair, **daily)
    schedules.add("admin", "run_backup", {"environment": "dev"}, **daily)
    put_banner(is_shown=False)
    url = environments.get("prod").url
    store(
        OwnAccount(environment="prod", user="viewer", url=url, username="v", encrypted_password="")
    )
    job = records.add(Job(tool="run_backup", arguments={"environment": "prod"}, user="admin"))
    talk = conversations.create("admin", environment="prod")
    return Request("set_value", place="prod", value="newer"), job.id, talk.id


@pytest.mark.usefixtures("on_both_databases")
def test_a_renaming_takes_everything_along(dependants, fake_target):
    request, job, talk = dependants
    report = reports.Report(environment="prod", rows_sent=False, dashboards=[], charts=[])
    reports.store("admin", report, environments.get("prod").server)
    earlier = ledger.last_applied("admin")
    environments.save("admin", "prod", own_sign_in=True)

    renaming.rename("admin", "PROD", "live")

    assert environments.names() == ["live", "dev"]
    assert {row.environment for row in mappings.everything()} == {"dev", "live"}
    assert schedules.everything()[0].arguments.items() >= {"target": "live"}.items()
    assert schedules.everything()[0].arguments["dashboards"] == ["prod"]
    assert records.get(job).arguments == {"environment": "live"}
    assert conversations.readable("admin", talk).environment == "live"
    assert environments.accounts("viewer", "live") == {"live": "v"}
    assert reports.load("admin", "live", "latest").environment == "live"
    assert len(banners.placements("live")) == 1
    assert ledger.get(earlier.id).updated_at == earlier.updated_at
    request.apply()
    done("undo_change")
    assert fake_target.value == "new"


@pytest.mark.usefixtures("on_both_databases")
def test_the_audit_log_is_searched_by_todays_name_and_stays_whole():
    def found(**wanted):
        only = audit_search.Filter(action="applied", **wanted)
        return [each.details["change_id"] for each in audit_search.find("admin", only, limit=9)[0]]

    first = set_value()
    renaming.rename("admin", "prod", "live")
    renaming.rename("admin", "live", "Main")
    add("prod")
    set_value("a namesake's")

    assert found(environment="Main") == found(words="main") == [first]
    assert audit.first_altered() is None


def test_a_renaming_is_refused_with_its_reason():
    add("dev")
    for name, reason in [("DEV", "already"), ("prod", "already"), ("a b", "cannot name")]:
        with pytest.raises(InvalidInput, match=reason):
            renaming.rename("admin", "prod", name)
    with pytest.raises(Refused, match="role admin"):
        renaming.rename("operator", "prod", "live")
    with leases.acquire(locking.lock_name("prod")), pytest.raises(Refused, match="being applied"):
        renaming.rename("admin", "prod", "live")
    job = records.add(Job(tool="run_backup", arguments={"environment": "dev"}, user="admin"))
    records.report(job.id, 0, 0)
    with leases.acquire(queue.SERVER_LEASE + "1"), pytest.raises(Refused, match=job.id):
        renaming.rename("admin", "dev", "work")

    assert renaming.rename("admin", "prod", "Prod").name == "Prod"


@pytest.mark.usefixtures("on_both_databases")
def test_a_removal_lists_and_then_settles_what_depends_on_it(dependants):
    request, job, talk = dependants

    listed = " ".join(map(str, removal.consequences("admin", "prod")))
    removal.remove("admin", "prod")

    for word in ("Compare", "Shop", "warehouse", "viewer", request.id, job):
        assert word in listed
    assert environments.names() == ["dev"]
    assert [each.tool for each in schedules.everything()] == ["run_backup"]
    assert mappings.everything() == banners.listing() == []
    assert records.get(job).state is JobState.CANCELLED
    assert ledger.get(request.id).state is ChangeState.WITHDRAWN
    assert conversations.readable("admin", talk).environment is None


def test_results_for_their_reader_alone_stay_so_after_a_removal():
    records.add(Job(tool="run_backup", arguments={"environment": "prod"}, user="admin"))
    environments.save("admin", "prod", own_sign_in=True)

    removal.remove("admin", "prod")

    assert records.newest(records.shared_with("viewer")) == []


@pytest.mark.parametrize("state", [ChangeState.APPLYING, ChangeState.ROLLED_BACK])
def test_an_unsettled_change_keeps_its_server_until_it_is_abandoned(fake_target, state):
    change_id, before = set_value(), environments.get("prod")
    set_columns(change_id, state=state, watched_until=now() + timedelta(hours=1))
    fake_target.is_down = True

    with pytest.raises(Refused, match=f"{change_id} on prod has not finished"):
        environments.save("admin", "prod", url=nowhere())
    with pytest.raises(Refused, match="--abandon"):
        removal.remove("admin", "prod")
    assert environments.get("prod").url == before.url

    applying.abandon("admin", change_id)
    assert environments.save("admin", "prod", url=nowhere()).server != before.server


def test_what_cannot_be_settled_is_abandoned_on_request(fake_target):
    put_banner(is_shown=True)
    change_id = set_value("newer")
    set_columns(change_id, state=ChangeState.APPLYING)
    fake_target.is_down = True

    removal.remove("admin", "prod", abandon=True)

    [entry], _ = audit_search.find("admin", audit_search.Filter("environment_removed"), limit=9)
    assert entry.details["banners_left_up"] == ["Shop"]
    assert ledger.get(change_id).state is ChangeState.FAILED


@pytest.mark.usefixtures("on_both_databases")
def test_a_typo_costs_nothing_once_it_is_corrected(fake_target):
    put_banner(is_shown=True)
    request, url = Request("set_value", place="prod", value="newer"), environments.get("prod").url

    for _ in range(2):
        environments.save("admin", "prod", url=nowhere())
    assert "another server" in str(run("undo_change").summary)
    assert "on an earlier server: Shop" in str(removal.consequences("admin", "prod")[0])
    environments.save("admin", "prod", url=url)

    request.apply()
    assert (fake_target.value, banners.left_behind("prod")) == ("newer", [])
    with transaction() as session:
        assert session.scalars(select(Server.encrypted_connection)).all() == [None]


def test_banners_on_a_server_that_is_left_for_good_can_be_forgotten():
    put_banner(is_shown=True)
    assert banners.forget_left_behind("admin", "prod") == []
    environments.save("admin", "prod", url=nowhere())

    assert banners.forget_left_behind("admin", "prod") == ["Shop"]
    assert banners.listing() == []


def test_a_confirmed_read_is_not_made_on_another_server():
    save_preferences("admin", ToolPolicy(confirmed=["list_maintenance"]))
    request = Request("list_maintenance", environment="prod")

    environments.save("admin", "prod", url=nowhere())

    assert "has become another server" in str(request.confirm().summary)


def test_a_plan_belongs_to_the_server_on_which_planning_began(fake_target, monkeypatch):
    def overtaken(*arguments, plan=fake.steps_to_set):
        planned = plan(*arguments)
        environments.save("admin", "prod", url=nowhere())
        return planned

    monkeypatch.setattr(fake, "steps_to_set", overtaken)

    assert "another server" in str(run("set_value", place="prod", value="new").summary)
    assert fake_target.writes == []


def test_a_slow_edit_of_the_address_writes_nothing_else_back(monkeypatch):
    def overtaken(*arguments, identify=servers.identify):
        environments.save("admin2", "prod", protected=True)
        return identify(*arguments)

    monkeypatch.setattr(servers, "identify", overtaken)

    assert environments.save("admin", "prod", url=nowhere()).protected


def test_the_command_line_renames_and_removes_only_when_told_to(dependants):
    assert "now called live" in dashwarden("env", "rename", "prod", "live").err

    asked = dashwarden("env", "remove", "live")
    assert asked.returncode == 1 and "warehouse" in asked.err and "--yes" in asked.err
    assert environments.names() == ["live", "dev"]

    assert dashwarden("env", "remove", "live", "--yes").returncode == 0
    assert environments.names() == ["dev"]
