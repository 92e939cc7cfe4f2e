"""What was stored before it was recorded who may read it."""

from alembic import command
from alembic.config import Config
from sqlalchemy import text

from agent.conversation import transcript
from core.text import Text, jsonable, verbatim
from db import migrations, session
from db.models import Job, Role
from tests.support.chat import Chat
from tools.calls import Outcome, Status
from tools.jobs import records


def test_old_errors_are_for_operators_and_old_answers_for_their_owners_role(
    on_both_databases, team
):
    chats = [Chat(user).say("help") for user in ("viewer", "operator")]
    summary = Text("{first} {rest}", first="Broken.", rest=verbatim("no such column: planted"))
    outcome = jsonable(Outcome(status=Status.DONE, summary=summary))
    job = records.add(Job(tool="check_dashboard", arguments={}, user="admin", outcome=outcome))

    with session.transaction() as open_session:
        open_session.execute(text("ALTER TABLE messages DROP COLUMN written_for"))
        open_session.execute(text("UPDATE alembic_version SET version_num = '0008'"))
        config = Config(attributes={"connection": open_session.connection()})
        config.set_main_option("script_location", str(migrations.FOLDER))
        command.upgrade(config, "0009")

    assert records.outcome_of(job.id, Role.OPERATOR).summary == summary
    assert "only operators can read it" in str(records.outcome_of(job.id, Role.VIEWER).summary)
    assert [transcript.messages(chat.id)[-1].written_for for chat in chats] == [
        Role.VIEWER,
        Role.OPERATOR,
    ]
