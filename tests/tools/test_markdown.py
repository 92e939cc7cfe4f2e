"""A comment is judged by what a Markdown parser makes of it."""

import random
import re
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from core.text import Text, speaking, verbatim
from ops.plan import Blocker, FieldChange, ObjectChange, Plan, WayOut
from ops.results import Code, DataRows, Facts, Headings, Numbers, PlanOutline, Table, Tally
from tools.calls import Outcome, Status
from tools.markdown import comment
from tools.outcomes import outcome_of_preview, outcome_without_change

OUR_TAGS = {"h3", "p", "strong", "ul", "li", "details", "summary", "br", "code", "pre"}
OUR_TAGS |= {"table", "thead", "tbody", "tr", "th", "td"}
AWKWARD = [
    *("@all", "#12", "!3", "~bug", "GH-1", ":tada:", "$x$", "https://a.test/x", "www.a.test"),
    *("![x](y)", "[x]", "<img src=x>", "</details>", "<!--", "&amp;", "**", "_", "__", "~~", "`"),
    *("```", "|", "\\", "\n", " ", "/merge", "- ", "1. ", "# ", "> ", "---", "=", "a", "Ж", "7"),
]


class Page(HTMLParser):
    def __init__(self, markdown):
        super().__init__()
        self.tags, self.text, self.prose, self._in_code = set(), "", "", False
        self.feed(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(markdown))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.text += "\n" * (tag == "br")
        self.prose += " "
        self._in_code = tag == "code"

    def handle_endtag(self, tag):
        self._in_code = False

    def handle_data(self, data):
        self.text += data
        self.prose += "" if self._in_code else data


def changed(name, **field):
    fields = [FieldChange(path="description", **field)]
    return ObjectChange(action="change", kind="chart", uuid="1", name=name, fields=fields)


def preview(**fields):
    return outcome_of_preview(Plan(title=verbatim("Deploy"), **fields), "deploy_dashboard", {})


def test_the_verdict_comes_first_and_then_objects_fields_numbers_and_people():
    outcome = preview(
        objects=[changed("Revenue", old="net", new="gross")],
        warnings=[verbatim("Mind the gap.")],
        numbers=[{"name": "Revenue", "change": "10 → 12", "old": 10, "new": 12}],
        people=[{"who": "Finance", "gain": ["Shop"], "lose": []}],
    )
    outcome.data["plan"] |= {
        "steps": [{"number": 1, "title": verbatim("Certify").dump(), "environment": "prod"}],
        "edits": [
            {"kind": "chart", "name": "Revenue", "path": "limit", "use": "target"}
            | {"base": 1, "source": 2, "target": "theirs", "target_by": None, "target_at": None}
        ],
    }

    written = comment(outcome)

    assert written.startswith("### ⚠️ Can be applied, with warnings\n")
    order = ["Mind the", "Certify", "| change |", "net | gross", "theirs", "10 → 12", "Finance"]
    assert sorted(order, key=written.index) == order
    assert written.count("<details>") == 6


def test_a_blocked_plan_gives_a_pipeline_the_argument_that_its_sentence_does_not_name():
    blocker = Blocker(verbatim("The slug is taken."), WayOut("without_slug", True))

    written = comment(outcome_without_change(Plan(title=verbatim("x"), blockers=[blocker])))

    assert 'Or add to --args: {"without_slug": true}' in Page(written).text


def test_a_blocked_plan_says_why_in_the_readers_language():
    blockers = [Text("The job was cancelled."), verbatim("No table.")]
    with speaking("ru"):
        written = comment(outcome_without_change(Plan(title=verbatim("x"), blockers=blockers)))

    assert written.startswith("### ⛔ Заблокировано")
    assert "- No table." in written
    assert "cancelled" not in written


def test_any_result_is_written_by_its_parts():
    outcome = Outcome.of(
        verbatim("One breaks."),
        Table(breaks=[{"name": "Sales", "url": "https://bi.test/a (1)", "source": "gone"}]),
        Headings({"source": "dev"}),
        Facts(branch="main"),
        Tally({"broken": 1}),
        DataRows(columns=["total"], rows=[[None]]),
        Code(sql="SELECT 1"),
        status=Status.DONE,
        is_trouble=True,
    )

    written = comment(outcome)

    assert written.startswith("### ⚠️ Trouble found\n\nOne breaks.")
    assert "| Name | dev |" in written
    assert "| [Sales](https://bi.test/a%20%281%29) | gone |" in written
    assert all(each in written for each in ("Branch: main", "broken: 1", "NULL", "```sql\nSELECT"))


@pytest.mark.parametrize("seed", range(4))
def test_users_text_stays_text(seed):
    draw = random.Random(seed)
    for _ in range(100):
        name = "".join(draw.choices(AWKWARD, k=draw.randint(1, 5))).strip() or "a"
        outline = Plan(
            title=verbatim(name),
            warnings=[verbatim(name)],
            objects=[changed(name, old=name), changed("x", diff=name)],
        ).outline()
        outcome = Outcome.of(verbatim(name), PlanOutline(outline), status=Status.DONE)

        page = Page(written := comment(outcome))

        assert page.tags <= OUR_TAGS, name
        assert page.text.count(name) >= 6, name
        assert not re.search(r"@|\$|://|www\.|:tada:|[#!~]\w|\bGH-1", page.prose), name
        assert not re.search(r"^/", written.partition("Diff: 1")[0], re.M), name


def test_a_huge_plan_fits_and_says_what_it_leaves_out_while_short_lists_stay_whole():
    objects = [changed(f"График {n}", diff="+ я\n" * 3000) for n in range(3000)]
    outcome = preview(objects=objects, people=[{"who": "Finance", "gain": ["Shop"]}])
    outcome = Outcome.of(
        outcome.summary, *outcome.parts, Numbers([{"name": "Total"}]), status=Status.DONE
    )

    written = comment(outcome)

    assert 40_000 < len(written.encode()) <= 60_000
    shown = written.count("| change | chart |")
    assert f"{3000 - shown:,} more are left out for lack of room." in written
    assert "| Finance | Shop |" in written and "| Total |" in written
    assert written.count("<details>") == written.count("</details>") == 4
