"""Connecting a model in Settings."""

import pytest
from sqlalchemy import select

from agent.model import configuration, server, trial
from core import vault
from core.errors import InvalidInput, Refused
from core.settings import settings
from db.models import AuditEntry, Preference
from db.session import transaction
from tests.support.chat import Chat
from tests.support.model import API_KEY, calls, fails, says

pytestmark = pytest.mark.usefixtures("team")


@pytest.fixture
def form(model, set_env):
    set_env(**dict.fromkeys(model.settings))
    return {"base_url": model.url, "model": "saved", "api_key": API_KEY}


def test_a_saved_model_answers_at_once_and_its_secrets_are_stored_encrypted(model, form):
    assert not server.is_configured()
    model.otherwise = says("Hello.")

    configuration.save("admin", form | {"extra_headers": '{"X-Gate": "gate-secret"}'})
    chat = Chat().say("hello")
    configuration.save("admin", form | {"model": "next", "api_key": ""})

    assert chat.say("hello").error is None
    assert [request["model"] for request in model.requests] == ["saved", "next"]
    assert model.envelopes[1][1]["X-Gate"] == "gate-secret"
    with transaction() as session:
        stored = str(
            [session.scalars(select(c)).all() for c in (Preference.value, AuditEntry.details)]
        )
    assert "next" in stored and API_KEY not in stored and "gate-secret" not in stored
    configuration.forget("admin")
    assert not server.is_configured()


def test_the_environment_wins_and_a_key_goes_only_to_its_own_address(form, set_env):
    elsewhere = f"{form['base_url']}/elsewhere"
    configuration.save("admin", form)
    assert not configuration.as_entered(
        "admin", form | {"base_url": elsewhere, "api_key": ""}
    ).api_key

    set_env(LLM_MODEL="fixed")
    assert (configuration.current().model, configuration.current().key) == ("fixed", API_KEY)

    set_env(LLM_BASE_URL=elsewhere)
    assert not configuration.current().api_key

    set_env(LLM_BASE_URL=None, LLM_API_KEY="for-openai")
    assert (
        configuration.current().base_url == configuration.as_entered("admin", form).base_url == ""
    )


def test_a_lost_encryption_key_stops_only_the_model_and_is_mended_in_the_form(model, form, home):
    configuration.save("admin", form)
    (home / vault.KEY_FILE).unlink()

    assert Chat().say("list environments").states == ["done"]
    assert "Enter it again" in Chat().say("hello").events("error")[0]["message"]

    configuration.save("admin", form)
    assert "answers" in str(server.check())


@pytest.mark.parametrize(
    ("entered", "words"),
    [
        ({"model": " "}, "name"),
        ({"base_url": "models.example.com"}, "address"),
        ({"base_url": "https://me:pw@models.example.com"}, "no password"),
        ({"api_key": "ключ"}, "Copy it again"),
        ({"extra_body": "{"}, "JSON object"),
        ({"extra_body": '{"tools": []}'}, "tools cannot be set"),
        ({"extra_headers": '{"X": "a\\nb"}'}, "printable"),
        ({"timeout_seconds": 0}, "greater than 0"),
    ],
)
def test_bad_input_is_refused(form, entered, words):
    with pytest.raises(InvalidInput, match=words):
        configuration.save("admin", form | entered)


def test_a_bad_setting_is_named(set_env):
    set_env(LLM_EXTRA_BODY="[")

    with pytest.raises(InvalidInput, match="LLM_EXTRA_BODY"):
        settings()
    set_env(LLM_EXTRA_BODY=None)


def test_only_an_admin_saves_or_tests(form):
    with pytest.raises(Refused):
        configuration.as_entered("operator", form)


OWNER = calls(("get_owner", {"dashboard": "Sales"}))
PICK = says('{"action": "get_owner"}')


@pytest.mark.parametrize(
    ("scripts", "mode", "words"),
    [
        ([OWNER, says("Ada.")], "native", "Tool calls work"),
        ([says("Nobody."), PICK], "dual", "did not call"),
        ([calls(("get_owner", "{")), PICK], "dual", "unusable arguments"),
        ([fails(400, "tools are not supported"), PICK], "dual", "tools are not supported"),
        ([OWNER, fails(400, "unknown role"), PICK], "dual", "unknown role"),
        ([says("Nobody."), says("Ada does.")], None, "did not call"),
        ([fails(402, "no credit")], None, "no credit"),
    ],
)
def test_a_trial_recommends_a_mode_and_saves_nothing(model, form, scripts, mode, words):
    model.will(says("One, ", "two."), *scripts)

    found = trial.run(configuration.as_entered("admin", form))

    streaming, calling, *_ = (str(finding.message) for finding in found.findings)
    assert (found.mode, streaming) == (mode, "Streaming works.") and words in calling
    assert len(str(model.requests[1])) > 6000
    assert not server.is_configured()
