"""Trying rewritten row-level rules. One that is valid may still let other rows through.

The database compares the rows, and says only whether any differ, so no data comes into the plan.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from core import parallel
from core.errors import DashwardenError, InvalidInput
from core.text import Text
from ops.kinds import row_rules
from ops.live import Instance
from ops.live.warehouse import Place
from ops.numbers import execution, running
from ops.numbers.clauses import ANY_ROW
from ops.objects import Asset, Edit
from ops.plan import Blocker, WayOut
from ops.repair.renames import ColumnRename, Rename
from ops.sql import guard
from ops.sql.identifiers import identifier
from ops.sql.parsing import dialect_of
from ops.sql.references import tables_in

NO_ROW = "1 = 0"


def try_rules(
    edits: Iterable[Edit],
    rename: Rename,
    datasets: Mapping[str, Asset],
    target: Instance,
    *,
    ahead: bool,
) -> tuple[list[Text], list[Text]]:
    """The plan's blockers and its notes. `datasets` are by UUID, and not yet rewritten."""
    trials = []
    for edit in edits:
        if edit.kind == "row_rule" and edit.id and edit.before and edit.after:
            numbers = row_rules.dataset_ids(target.inventory.by_id("row_rule")[edit.id])
            clauses = edit.before["clause"], edit.after["clause"]
            trials += [
                _Trial(edit.name, *clauses, datasets[uuid], rename, target)
                for number in numbers
                if (uuid := target.inventory.key_of("dataset", number) or "") in datasets
            ]
    verdicts = parallel.each(lambda trial: trial.verdict(ahead=ahead), trials)
    blockers: list[Text] = [each for each in verdicts if isinstance(each, Blocker)]
    notes = [each for each in verdicts if each and not isinstance(each, Blocker)]
    doubted = {trial.rule for trial, verdict in zip(trials, verdicts, strict=True) if verdict}
    if passed := sorted({trial.rule for trial in trials} - doubted):
        notes.append(Text("These rewritten rules were tried, and work: {names}.", names=passed))
    return blockers, notes


@dataclass
class _Trial:
    rule: str
    old: str
    new: str
    """Both are clauses."""
    before: Asset
    rename: Rename
    target: Instance

    def __post_init__(self) -> None:
        self._after = self.before.holding(self.rename.dataset(self.before, _unheard))
        self._database = self.target.inventory.by_key("database")[self.before.content["database"]]
        self._backend = str(self._database.get("backend", ""))
        self._id = self.target.inventory.id_of("dataset", self.before.uuid) or 0

    def verdict(self, *, ahead: bool) -> Text | None:
        """A Blocker, a note that it could not be tried, or nothing if all is well."""
        try:
            return self._objection(ahead=ahead)
        except DashwardenError as error:
            return Text(
                "The rewritten rule “{rule}” could not be tried on {dataset}: {cause}",
                rule=self.rule,
                dataset=self.before.name,
                cause=error.text,
            )

    def _objection(self, *, ahead: bool) -> Blocker | None:
        if failure := self._failure(self._after, self.new):
            self._has_row(self._after, NO_ROW)  # This raises if the dataset is what fails.
            if ahead:
                raise failure
            reason = Text(
                "The rewritten rule “{rule}” fails on {dataset}: {cause} Correct the rule, or go "
                "ahead if what it needs is yet to come.",
                rule=self.rule,
                dataset=self.before.name,
                cause=failure.text,
            )
            return Blocker(reason, WayOut("ahead", True))
        if self._differs_from_quoted():
            reason = Text(
                "In the rewritten rule “{rule}”, the database does not take {name} for a name of "
                "{dataset}. Put it into the rule yourself, in quotes, and repair again.",
                rule=self.rule,
                name=self.rename.new,
                dataset=self.before.name,
            )
            return Blocker(reason)
        if self._differs_from_old():
            reason = Text(
                "The rewritten rule “{rule}” would let other rows of {dataset} through than it "
                "does now. If that is meant, edit the rule first.",
                rule=self.rule,
                dataset=self.before.name,
            )
            return Blocker(reason)
        return None

    def _differs_from_quoted(self) -> bool:
        plain = self.rename.always_quoting().expression(self.old, self.before, _unheard)
        if plain == self.new or not dialect_of(self._backend):  # Its quotes are then a guess.
            return False
        return bool(self._failure(self._after, plain)) or self._disagree(plain, self.new)

    def _differs_from_old(self) -> bool:
        # SQLite runs a clause whose column is gone, by taking its quoted name for a string.
        if self.rename.is_old_gone or self._failure(self.before, self.old):
            return False
        if self._source(self.before) == self._source(self._after):
            return self._disagree(self.old, self.new)
        if not isinstance(self.rename, ColumnRename):  # Another table has other rows anyway.
            return False
        before, after = self.before.content["columns"], self._after.content["columns"]
        shared = [
            identifier(name, self._backend)
            for name in sorted(before.keys() & after.keys() - {self.rename.old, self.rename.new})
            if not before[name].get("expression")
        ]
        try:
            return self._results_differ(shared)
        except InvalidInput:  # Not every type can be grouped by.
            return self._results_differ([])

    def _disagree(self, one: str, other: str) -> bool:
        first, second = (f"CASE WHEN ({each}\n) THEN 1 ELSE 0 END" for each in (one, other))
        return self._has_row(self._after, f"{first} <> {second}")

    def _results_differ(self, columns: list[str]) -> bool:
        """For a virtual dataset whose SQL changes too. Its rows are told apart by these columns."""
        sides = [
            f"SELECT {', '.join([*columns, f'{sign} AS trial_side'])} "
            f"FROM {self._source(dataset)} WHERE ({clause}\n)"
            for sign, dataset, clause in [(1, self.before, self.old), (-1, self._after, self.new)]
        ]
        grouping = f"GROUP BY {', '.join(columns)} " if columns else ""
        return self._answers(
            self._after,
            f"SELECT SUM(trial_side) AS surplus FROM ({' UNION ALL '.join(sides)}) trial "
            f"{grouping}HAVING SUM(trial_side) <> 0",
        )

    def _failure(self, dataset: Asset, clause: str) -> InvalidInput | None:
        try:
            self._has_row(dataset, clause)
        except InvalidInput as error:
            return error
        return None

    def _has_row(self, dataset: Asset, condition: str) -> bool:
        """SQL Lab comes first, because a chart's query is subject to our own account's rules."""
        sql = f"SELECT 1 AS one FROM {self._source(dataset)} WHERE ({condition}\n)"
        if self._database["expose_in_sqllab"] or not self._fits_a_chart(dataset, condition):
            return self._answers(dataset, sql)
        self._guard(sql)
        query = {"columns": [ANY_ROW], "extras": {"where": condition}, "row_limit": 1}
        [answer] = running.run(self.target.superset, running.table(self._id), [query], {})
        return bool(answer.rows)

    def _fits_a_chart(self, dataset: Asset, condition: str) -> bool:
        """A chart reads the dataset as it is saved, and its filter may have no sub-query."""
        is_saved = self._source(dataset) == self._source(self.before)
        alone = f"SELECT 1 FROM (SELECT 1) AS t WHERE ({condition}\n)"
        return is_saved and not tables_in(alone, self._backend)

    def _answers(self, dataset: Asset, sql: str) -> bool:
        self._guard(sql)
        content = dataset.content | {"sql": sql}
        return bool(execution.try_out(self.target.superset, self._database, content).records)

    def _guard(self, sql: str) -> None:
        """Any Jinja here is saved, and runs with each query. A new name cannot bring any."""
        if not guard.JINJA.search(sql):
            guard.read_only(sql, self._backend)

    def _source(self, dataset: Asset) -> str:
        """Under the name that it has in Superset's own queries."""
        if sql := dataset.content.get("sql"):
            return f"({sql.rstrip().rstrip(';')}\n) virtual_table"
        return ".".join(identifier(part, self._backend) for part in Place.of(dataset)[2:] if part)


def _unheard(_reason: Text) -> None:
    """The rewriting has reported its doubts."""
