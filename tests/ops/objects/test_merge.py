"""The three-way merge as a pure function: examples, and properties over drawn edits."""

from random import Random

import pytest

from ops.kinds import layout
from ops.merging import ABSENT, Fields, merge
from tests.support import assets
from tests.support.drawn_layouts import Editor, drawn_dashboards

SEEDS = range(300)
HOLDS = {
    "ROOT": {"GRID", "TABS"},
    "TABS": {"TAB"},
    "ROW": {"CHART", "MARKDOWN", "COLUMN"},
    "COLUMN": {"CHART", "MARKDOWN", "ROW", "TABS"},
    **{page: {"ROW", "TABS", "CHART", "MARKDOWN", "COLUMN"} for page in ("GRID", "TAB")},
}
"""From isValidChild.ts in Superset's frontend."""


def keeping(base, source, target, conflicts_go_to="source"):
    """Return the merged asset, and the paths of its conflicts."""
    conflicts = []

    def choose(difference):
        if not difference.is_conflict:
            return difference.changed_on
        conflicts.append(difference.address)
        return conflicts_go_to

    return merge(base, source, target, choose), conflicts


def chart(**params):
    return assets.chart("Revenue", "orders", **params)


def with_sql(*lines):
    return assets.dataset("orders", "db", sql="\n".join(lines))


def test_edits_of_different_settings_are_both_kept():
    merged, conflicts = keeping(chart(row_limit=1), chart(row_limit=2), chart(row_limit=1, fmt="$"))

    assert (merged, conflicts) == (chart(row_limit=2, fmt="$"), [])


def test_a_setting_that_the_editor_saves_as_null_is_no_edit():
    merged, conflicts = keeping(chart(), chart(row_limit=2), chart(row_limit=None))

    assert (merged, conflicts) == (chart(row_limit=2), [])


def test_the_parts_of_one_metric_are_never_mixed():
    def metric(aggregate, column):
        return chart(metric={"aggregate": aggregate, "column": {"column_name": column}})

    _, conflicts = keeping(metric("SUM", "a"), metric("AVG", "a"), metric("SUM", "b"))

    assert conflicts == [("params", "metric")]


@pytest.mark.parametrize(
    ("source", "target", "expected"),
    [("a b", "a c", "a b c"), ("b a", "a c", "b a c"), ("", "a c", "c"), ("b", "c", None)],
)
def test_a_charts_metrics_merge_by_identity_unless_both_replace_one(source, target, expected):
    merged, conflicts = keeping(*(chart(metrics=each.split()) for each in ("a", source, target)))

    assert (None if conflicts else " ".join(merged.content["params"]["metrics"])) == expected


def test_two_new_conditions_on_one_column_are_a_conflict():
    def only(region):
        return chart(adhoc_filters=[{"subject": "region", "comparator": region}])

    assert keeping(chart(), only("EU"), only("US"))[1] == [("params", "adhoc_filters")]


def test_sql_merges_by_line():
    base = with_sql("SELECT a", "FROM t", "WHERE x")

    merged, _ = keeping(
        base, with_sql("SELECT a, b", "FROM t", "WHERE x"), with_sql("SELECT a", "FROM t")
    )
    _, conflicts = keeping(base, with_sql("SELECT b", "FROM t"), with_sql("SELECT c", "FROM t"))

    assert merged == with_sql("SELECT a, b", "FROM t")
    assert conflicts == [("sql",)]


def test_a_deletion_against_an_edit_is_a_conflict():
    base = assets.dataset("orders", "db")
    edited = assets.dataset("orders", "db", metrics={"revenue": {"expression": "SUM(net)"}})

    _, conflicts = keeping(base, assets.dataset("orders", "db", metrics={}), edited)

    assert conflicts == [("metrics", "revenue")]


def test_with_no_base_each_difference_is_a_conflict():
    _, conflicts = keeping(None, chart(row_limit=2), chart(fmt="$"))

    assert conflicts == [("params", "row_limit"), ("params", "fmt")]


def test_charts_that_each_side_adds_to_a_full_row_all_show():
    base, source, target = (assets.dashboard("Shop", [*names]) for names in ("AB", "ABC", "ABD"))

    merged, conflicts = keeping(base, source, target)

    tree = merged.content["layout"]
    assert_loads(tree)
    assert sorted(shown(merged)) == sorted(map(assets.uuid_of, "ABCD")) and not conflicts


def test_a_row_added_to_the_grid_goes_into_the_tabs_that_the_source_has_made():
    base = assets.dashboard("Shop", ["A"])
    source, target = Editor(base, Random(1), "s"), Editor(base, Random(1), "t")
    source.make_tabs()
    target.add_row()

    merged, conflicts = keeping(base, source.asset(), target.asset())

    assert_loads(merged.content["layout"])
    assert len(shown(merged)) == 2 and not conflicts


def test_a_tab_that_one_side_removes_and_the_other_fills_stays_or_goes_whole():
    start = Editor(assets.dashboard("Shop", ["A"]), Random(1), "b")
    start.make_tabs()
    tab = start.add_tab()
    source, target = Editor(start.asset(), Random(1), "s"), Editor(start.asset(), Random(1), "t")
    source.remove(tab)
    target.add_row(tab)
    sides = start.asset(), source.asset(), target.asset()

    assert keeping(*sides, "source") == (sides[1], [("layout", tab)])
    assert keeping(*sides, "target") == (sides[2], [("layout", tab)])


def drawn_dataset_or_chart(seed):
    dice = Random(seed)
    base = dice.choice([chart(row_limit=1, groupby=["a", "b"]), with_sql(*"abcdef")])

    def edited():
        fields, number = Fields(base), dice.randint(1, 3)
        lines = [line + str(number) * (dice.random() < 0.2) for line in "abcdef"]
        edits = [(("description",), f"About {number}"), (("cache_timeout",), number)]
        if base.kind == "chart":
            edits += [(("params", "row_limit"), dice.choice([ABSENT, number]))]
            edits += [(("params", "groupby"), dice.sample("abcd", number))]
        else:
            edits += [(("sql",), "\n".join(lines)), (("metrics", "revenue"), ABSENT)]
            edits += [(("metrics", f"m{number}"), {"expression": dice.choice("xy")})]
            edits += [(("metrics", "revenue", "d3format"), f".{number}f")]
        for address, value in dice.sample(edits, 2):
            fields.put(address, value)
        return fields.asset()

    return base, edited(), edited()


DRAWN = pytest.mark.parametrize("draw", [drawn_dashboards, drawn_dataset_or_chart])


def shown(dashboard):
    tree = dashboard.content["layout"]
    return [
        tree[p[-1]]["meta"]["chart"] for p in layout.walk(tree) if tree[p[-1]]["type"] == "CHART"
    ]


def assert_loads(tree):
    paths = list(layout.walk(tree))
    assert len(paths) == len({path[-1] for path in paths})
    assert set(layout.nodes(tree)) - {path[-1] for path in paths} <= {"GRID_ID"}
    assert len(tree["ROOT_ID"]["children"]) == 1
    assert len(layout.charts(tree)) == len(set(layout.charts(tree)))
    for node in (tree[path[-1]] for path in paths):
        children = [tree[child] for child in node["children"]]
        assert {child["type"] for child in children} <= HOLDS.get(node["type"], set())
        assert children or node["type"] != "TABS"
        assert node["type"] != "ROW" or sum(child["meta"]["width"] for child in children) <= 12


def leaves(value, address=()):
    if not isinstance(value, dict):
        return {address: value}
    return {k: v for key, part in value.items() for k, v in leaves(part, (*address, key)).items()}


@DRAWN
def test_merging_with_an_unchanged_side_gives_the_other(draw):
    for seed in SEEDS:
        base, source, target = draw(seed)

        assert keeping(base, source, base) == (source, []), seed
        assert keeping(base, base, target) == (target, []), seed


@DRAWN
@pytest.mark.parametrize("winner", ["source", "target"])
def test_a_repeat_changes_nothing(draw, winner):
    for seed in SEEDS:
        base, source, target = draw(seed)
        merged, _ = keeping(base, source, target, winner)

        assert keeping(source, source, merged) == (merged, []), seed


@DRAWN
def test_no_edit_is_lost_unless_a_conflict_tells_of_it(draw):
    for seed in SEEDS:
        base, *sides = draw(seed)
        merged, conflicts = keeping(base, *sides)
        old, new = leaves(Fields(base).tree), leaves(Fields(merged).tree)
        if any(address[0] == "layout" and len(address) == 2 for address in conflicts):
            conflicts.append(("layout",))  # A tab goes with all that is in it.

        for side in (leaves(Fields(each).tree) for each in sides):
            for address in (a for a in old | side if old.get(a) != side.get(a)):
                is_told = any(address[: len(each)] == each for each in conflicts)
                is_scaffolding = address[0] == "layout" and address[1].startswith("ROW")
                if address[-1] in ("sql", "groupby") and not is_told:
                    was, own, now = (
                        set(str(t[address]).split("\n") if address == ("sql",) else t[address])
                        for t in (old, side, new)
                    )
                    assert own - was <= now and not (was - own) & now, seed
                else:
                    assert is_told or is_scaffolding or new.get(address) == side.get(address), seed


def test_every_merged_layout_is_a_tree_that_superset_loads():
    for seed in SEEDS:
        base, source, target = drawn_dashboards(seed)
        dice = Random(seed)

        for known in (base, None):
            assert_loads(keeping(known, source, target)[0].content["layout"])
            at_random = merge(
                known, source, target, lambda _, d=dice: d.choice(["source", "target"])
            )
            assert_loads(at_random.content["layout"])
