"""Whether the conversation bears an argument out. Small models fill in whatever they are shown."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from agent.modes import edits
from agent.prompt.protocol import RESULTS_HEADING
from agent.router import live_names, mentions
from core.names import fold
from core.stemming import stem
from db.columns import Json
from ops.kinds.resolver import ALL
from tools.arguments import BACKUP, ENVIRONMENT, Written
from tools.labels import LABELS
from tools.spec import Risk, Tool
from tools.vocabulary import shared

WORD = re.compile(r"[\u2e80-\u9fff]|[^\W_\u2e80-\u9fff]+")
SENT = re.compile(r"\[Sent [^\]]*\]")
A_TIME = re.compile(
    r"\d|hour|day|week|month|year|night|morning|noon|час|ден|дн[яеи]|сут|недел|месяц|год|вчера|завтра"
    r"|小时|[天周月年点]"
)
TIMES = ("at", "since", "until", "starts", "time_range", "every", "fresh_within")
EVERYTHING = re.compile(
    r"\b(?:everything|all of them|(?:all|every) (?:\w+ ){0,2}(?:dash)?boards?"
    r"|все[хм]? (?:даш|борд)\w*)\b"
    r"|(?:所有|全部)的?(?:看板|仪表)"
)
OTHERS = re.compile(r"\b(?:other|else|остальн|проч)|其[他它余]")
LATEST = re.compile(r"\b(?:latest|newest|most recent|last backup|последн|свеж)|最新|最近")
SUBJECTS = ("dashboards", "charts", "datasets", "tables", "names")
"""The arguments that say what a change is about."""
RENAMED = ("old", "new")
SHORTEST = 4
"""Of the words in an argument's name, shorter ones say nothing."""


@dataclass(frozen=True)
class Support:
    tool: Tool
    request: str
    said: str
    """By the user, in the whole conversation."""
    heard: str
    """That, and the results."""
    seen: frozenset[str]
    """The stems of both."""

    @classmethod
    def of(cls, tool: Tool, request: str, history: list[Json]) -> "Support":
        given = [SENT.sub("", each["content"]) for each in history if each["role"] == "user"]
        said = " ".join(text.partition(RESULTS_HEADING)[0] for text in given)
        heard = " ".join(given)
        return cls(tool, fold(request), fold(said), fold(heard), frozenset(_stems(heard)))

    @property
    def means_all(self) -> bool:
        return bool(EVERYTHING.search(self.request)) and not self.means_all_but_some

    @property
    def means_all_but_some(self) -> bool:
        """The names in such a request are those to leave alone."""
        has_exception = OTHERS.search(self.request) or mentions.excludes(self.request)
        return bool(EVERYTHING.search(self.request) and has_exception)

    @property
    def means_latest_backup(self) -> bool:
        """With two environments named, it is not clear whose."""
        return bool(LATEST.search(self.said)) and len(mentions.places(self.said)) < 2

    def may_bear_on(self, name: str, schema: Json) -> bool:
        """Tell whether the argument is worth asking for."""
        if name in (*self.tool.required, "kind"):
            return True
        if name in TIMES or schema.get("type") == "integer":
            return bool(A_TIME.search(self.said))
        if "enum" in schema:
            return any(map(self._is_said, schema["enum"]))
        if schema.get("description", "").startswith("Only if"):  # "Chart" is no leave to skip one.
            wordings = name, str(LABELS.get(name, name))
            return any({*_stems(each)} <= {*_stems(self.said)} for each in wordings)
        if schema.get("type") == "boolean":
            return self._is_said(name) or self._is_said(str(LABELS.get(name, name)))
        return name != "also"

    def touches(self, title: str) -> bool:
        """Tell whether a word of it has come up. "Chart" comes up whatever is meant."""
        kinds = " ".join(word for words in shared().terms["kinds"].values() for word in words)
        return bool(self.seen & {*_stems(title)} - {*_stems(kinds)})

    def kept(self, name: str, value: Any, schema: Json) -> Any:
        """Return as much of the value as is borne out, or None."""
        if self.tool.risk is Risk.CHANGE and name in SUBJECTS and self.means_all_but_some:
            return None
        if name == "set" and isinstance(value, dict):
            return {k: new for k, new in value.items() if self._asks_to_set(k, new)} or None
        if (verdict := self._verdict(name, value, schema)) is not None:
            return value if verdict else None
        if isinstance(value, list):
            found = [each for each in value if self._bears_out(each)]
            # A result may list more than the user has named.
            named = [each for each in found if isinstance(each, str) and fold(each) in self.said]
            return named or found or None
        return value if self._bears_out(value) else None

    def _verdict(self, name: str, value: Any, schema: Json) -> bool | None:
        """Judge an argument that has a rule of its own. The others go by their words."""
        argument, live = self.tool.fields[name], live_names.current()
        if argument.names == ENVIRONMENT:
            # Where to write, or where to look, is for the user to say.
            is_decisive = argument.marker(Written) or name == ENVIRONMENT
            return not is_decisive or value in mentions.places(self.said)
        if argument.names == BACKUP and schema.get("enum") == [value]:
            return True
        if not argument.is_required and value in live.environments:
            return False  # Of all the words in a request, small models like to repeat this one.
        if name == "kind":
            is_another_said = any(map(self._is_said, schema.get("enum", [])))
            return argument.is_required or self._is_said(str(value)) or not is_another_said
        is_harmless = self.tool.risk is not Risk.CHANGE or not (argument.names or name in RENAMED)
        if name in TIMES or (argument.is_required and is_harmless):
            return True
        if name in ("user", "role") and isinstance(value, str):
            is_a_title = name == "role" and value in live.dashboards and not self._is_said(name)
            return self.seen.issuperset(_stems(value)) and not is_a_title
        if name in RENAMED or name.endswith("_id"):
            return bool(re.search(rf"(?<!\w){re.escape(fold(str(value)))}(?!\w)", self.heard))
        return self._is_said(str(value)) if "enum" in schema and not argument.names else None

    def _asks_to_set(self, path: str, value: Any) -> bool:
        """Words must be the user's own. SQL and a schedule are for the model to write."""
        if "enum" in (asked := edits.asked_for(self.request).get(path, {})):
            return value in asked["enum"]
        if not asked:
            parts = [part for part in path.split(".") if part not in ("add", "remove", "params")]
            if (
                path in edits.COMMON
                or not any(map(self._is_said, parts))
                or isinstance(value, dict)
            ):
                return False
        is_written = path.endswith(("expression", "sql", "clause", "crontab"))
        return is_written or not isinstance(value, str | list) or self._bears_out(value)

    def _bears_out(self, value: Any) -> bool:
        if value == ALL:
            return self.means_all
        if isinstance(value, bool) or value is None:
            return bool(value)
        if isinstance(value, dict):
            return any(map(self._bears_out, value.values()))
        if isinstance(value, int):
            periods = {7: "week|недел|周", 30: "month|месяц|月", 365: "year|год|年"}
            return bool(re.search(rf"(?<!\d){value}(?!\d)|{periods.get(value, '$^')}", self.said))
        stems = list(_stems(str(value)))
        return 2 * sum(each in self.seen for each in stems) >= max(len(stems), 1)

    def _is_said(self, value: str) -> bool:
        others = (word for terms in shared().terms.values() for word in terms.get(value, []))
        own = (each for each in _stems(value) if len(each) >= SHORTEST)
        return not set(_stems(self.said)).isdisjoint(own) or any(w in self.said for w in others)


def _stems(text: str) -> Iterable[str]:
    for word in WORD.findall(fold(text)):
        yield stem(word, "english" if word.isascii() else "russian")
