"""The manual's example of a tool that writes, with its test, runs as it is printed."""

import re

from docs import generate
from tests.support.calls import done
from tools.catalogue import catalogue


def test_the_manual_s_write_tool_passes_the_manual_s_test(shop, source):
    section = (generate.FOLDER / "architecture.md").read_text().partition("A tool that writes")[2]
    example = {"done": done}
    for code in re.findall(r"```python\n(.*?)```", section, re.DOTALL)[:2]:
        exec(code, example)
    catalogue()["publish_dashboards"] = example["publish_dashboards"]

    example["test_a_draft_is_published_and_undo_takes_that_back"](shop, source)

    assert catalogue()["publish_dashboards"].main_environment == "environment"
