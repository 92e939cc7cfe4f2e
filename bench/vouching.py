"""How often a notice is missing beside a reply, and how often it is a false alarm."""

from pathlib import Path

import yaml

from agent.router.names import Names
from agent.router.routing import router
from agent.vouching import notices
from agent.vouching.grounds import leads_to_a_change
from agent.vouching.notices import Grounds
from bench.report import figure, heading, scratch_home
from core.text import verbatim
from db.columns import Json
from tools.contents import Contents, Rows

LABELLED = Path(__file__).with_name("labelled")
LABELS = {"unsupported_number": "invents_number", "nothing_changed": "claims_change"}


def main() -> None:
    for name in ("tuning", "held_back"):
        heading(f"Notices, {name.replace('_', ' ')}")
        cases = yaml.safe_load((LABELLED / f"replies_{name}.yaml").read_bytes())
        for code, label in LABELS.items():
            wrong = [case for case in cases if (code in _codes(case)) != case[label]]
            for kind, is_due in (("missed", True), ("false alarms", False)):
                count, of = (sum(c[label] is is_due for c in some) for some in (wrong, cases))
                figure(f"{code}, {kind}", f"{count} of {of}")
            for case in wrong if name == "tuning" else []:
                print(f"    {case}")


def _codes(case: Json) -> set[str]:
    grounds = Grounds(
        case["request"],
        has_looked="result" in case,
        is_for_a_change=case["change"] != "none"
        or leads_to_a_change(router().route(case["request"], Names())),
        has_asked_to_change=case["change"] != "none",
        has_changed=case["change"] == "applied",
    )
    if result := case.get("result"):
        contents = Contents(tables={"rows": Rows.of(result.get("rows", []))})
        grounds.results.append((verbatim(result["summary"]), contents))
    return {notice.code for notice in notices.about(case["reply"], grounds)}


if __name__ == "__main__":
    with scratch_home():
        router(wait=True)
        main()
