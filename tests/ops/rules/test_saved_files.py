"""Who gets a file that a job has saved."""

from core.text import Text
from db.models import Role
from ops.results import Download, Result
from ops.results.redaction import redacted


def test_whoever_has_become_a_viewer_no_longer_gets_an_exported_file():
    result = Result.of(Text("Export dbt exposures"), Download("exposures.yml"))

    assert redacted(result, Role.OPERATOR).data == {"path": "exposures.yml"}
    assert redacted(result, Role.VIEWER).parts == []
