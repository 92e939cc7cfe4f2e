"""Through which Superset account a call goes, and what happens when that keeps failing."""

import pytest

from access import audit_search
from agent.conversation.context import tool_context
from agent.router import live_names
from core import identity
from ops import environments
from ops.environments import own_accounts
from ops.superset import SignInFailed
from ops.superset.http import breaker
from tests.support.calls import done, run
from tests.support.model import says
from tests.support.relay import Relay
from tools.spec import Context

OPERATOR, VIEWER = Context("operator"), Context("viewer")


def last_call():
    return audit_search.find("admin", audit_search.Filter(action="tool_called"), limit=1)[0][0]


def titles_known_to(user):
    with identity.acting_for(user):
        return live_names.current(fresh=True).dashboards


def test_a_call_is_recorded_with_the_user_and_the_service_account(connected):
    done("search_dashboards", context=Context("viewer", environment="dev"))

    entry = last_call()
    assert (entry.user, entry.environment) == ("viewer", "dev")
    assert entry.details["superset_accounts"] == {"dev": "admin"}
    assert "account on dev: admin" in audit_search.row(entry)["details"]


def test_with_own_sign_in_supersets_permissions_apply_and_nothing_crosses(connected, dev, dev_api):
    (gamma,) = [role for role in dev_api.list("security/roles") if role["name"] == "Gamma"]
    account = {"username": "gail", "password": "Her own pass 1!", "email": "gail@example.com"}
    profile = {"first_name": "G", "last_name": "G", "active": True, "roles": [gamma["id"]]}
    dev_api.post("security/users/", json=account | profile)
    environments.save("admin", "dev", own_sign_in=True)
    assert "own Superset sign-in" in str(run("search_dashboards", environment="dev").summary)
    with pytest.raises(SignInFailed):
        own_accounts.save("viewer", "dev", "gail", "wrong")

    own_accounts.save("operator", "dev", dev.username, dev.password)
    own_accounts.save("viewer", "dev", "gail", account["password"])

    assert done("search_dashboards", context=OPERATOR, environment="dev").data["dashboards"]
    assert not done("search_dashboards", context=VIEWER, environment="dev").data["dashboards"]
    assert last_call().details["superset_accounts"] == {"dev": "gail"}
    assert titles_known_to("operator") and not titles_known_to("viewer")
    done(
        "compare_environments", context=OPERATOR, source="dev", target="prod", dashboards=["births"]
    )
    (job,) = done("get_task_status", context=OPERATOR).data["jobs"]
    assert done("get_task_status", context=VIEWER).data["jobs"] == []
    assert run("get_task_status", context=VIEWER, task_id=job["task_id"]).status == "refused"

    environments.save("admin", "dev", url=dev.url.replace("127.0.0.1", "localhost"))
    assert environments.accounts("viewer", "dev") == {"dev": None}


def test_three_failures_degrade_an_environment_until_it_answers_again(connected, dev, monkeypatch):
    def search():
        return run("search_dashboards", environment="dev")

    with Relay(dev.url) as relay:
        environments.save("admin", "dev", url=relay.url)
        assert search().status == "done"
    assert [search().code for _ in range(4)] == ["UNAVAILABLE"] * 3 + ["DEGRADED"]
    assert "Cannot reach dev" in str(search().summary)

    with Relay(dev.url, port=relay.server_port):
        assert search().code == "DEGRADED"
        later = breaker.monotonic() + breaker.REST_SECONDS
        monkeypatch.setattr(breaker, "monotonic", lambda: later)
        assert [search().status for _ in range(2)] == ["done", "done"]


def test_with_own_sign_in_what_was_read_before_is_for_its_reader_alone(connected, model):
    model.otherwise = says('{"verdict": "pass", "findings": []}')
    births = {"environment": "dev", "dashboards": ["births"]}
    report = done("run_llm_validation", context=tool_context("admin"), **births).data["report_id"]
    (job,) = done("get_task_status").data["jobs"]

    def seen_by(context):
        return [
            run("run_llm_validation", context=context, **births, report_id="latest").status,
            run("run_llm_validation", context=context, **births, report_id=report).status,
            run("get_task_status", context=context, task_id=job["task_id"]).status,
        ].count("done")

    assert seen_by(OPERATOR) == 3
    environments.save("admin", "dev", own_sign_in=True)

    assert (seen_by(OPERATOR), seen_by(Context("admin"))) == (0, 3)
    listed = done("get_task_status", context=OPERATOR).data["jobs"]
    assert {each["user"] for each in listed} == {"operator"}
