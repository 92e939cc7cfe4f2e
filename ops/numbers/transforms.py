"""In words, what makes a chart's numbers other than its metrics by its columns."""

from collections.abc import Iterator

from core.text import Text
from db.columns import Json
from ops.kinds import chart_queries
from ops.numbers.query import labels
from ops.numbers.running import Answer

ROLLING = {"sum": Text("sum"), "mean": Text("mean"), "std": Text("standard deviation")}


def applied(queries: list[Json], answers: list[Answer]) -> list[Text]:
    """Return a sentence for each transform in the queries that were sent, in its order."""
    found = []
    for query, answer in zip(queries, answers, strict=True):
        metrics = labels(query.get("metrics") or [])
        if query.get("series_limit") and query.get("series_columns"):
            found.append(
                Text(
                    "A series limit keeps only the first {count:#} series of {metrics}.",
                    count=query["series_limit"],
                    metrics=metrics,
                )
            )
        if answer.reached_limit:
            found.append(
                Text(
                    "The row limit of {count:#} was reached, so there may be more.",
                    count=query["row_limit"],
                )
            )
        for step in query.get("post_processing", []):
            found += _of_step(step["operation"], step.get("options", {}), metrics)
    return found


def left_out(params: Json, queries: list[Json]) -> list[Text]:
    """Return a sentence on the chart's own transforms that these queries do not make."""
    made = {step["operation"] for query in queries for step in query.get("post_processing", [])}
    names = [name for form in chart_queries.forms(params) for name in _asked(form, made)]
    if not names:
        return []
    return [
        Text(
            "The chart applies these, and the numbers here are without them: {transforms}.",
            transforms=list(dict.fromkeys(names)),
        )
    ]


def _asked(form: Json, made: set[str]) -> Iterator[Text]:
    if form.get("rolling_type") == "cumsum" and "cum" not in made:
        yield Text("running total")
    if form.get("rolling_type") in ROLLING and "rolling" not in made:
        yield Text("rolling window")
    if form.get("resample_rule") and form.get("resample_method") and "resample" not in made:
        yield Text("resampling")
    is_share = any(map(form.get, ("contributionMode", "contribution", "percent_metrics")))
    # The browser works these two out, so no query has them.
    is_drawn_as_share = form.get("stack") == "Expand" or "Fraction" in str(
        form.get("aggregateFunction")
    )
    if (is_share and "contribution" not in made) or is_drawn_as_share:
        yield Text("contribution")
    if shifts := form.get("time_compare"):
        yield Text(
            "time shift by {shifts} (shown as {comparison})",
            shifts=", ".join(map(str, shifts)) if isinstance(shifts, list) else str(shifts),
            comparison=str(form.get("comparison_type") or "values"),
        )


def _of_step(operation: str, options: Json, metrics: list[str]) -> Iterator[Text]:
    if operation == "cum":
        yield Text(
            "{metrics} is cumulative: each value is a running total that includes all before it.",
            metrics=metrics,
        )
    elif operation == "rolling":
        yield Text(
            "{metrics} is a rolling {function} over {window:# period|# periods}.",
            metrics=metrics,
            function=ROLLING[options["rolling_type"]],
            window=options["window"],
        )
    elif operation == "resample":
        yield Text(
            "{metrics} is resampled to {rule} by the method {method}, so rows may be merged or "
            "filled in.",
            metrics=metrics,
            rule=options["rule"],
            method="zerofill" if "fill_value" in options else options["method"],
        )
    elif operation == "contribution":
        names = options.get("rename_columns", metrics)
        if options.get("orientation") == "row":
            yield Text("{names} is a contribution: a share of its row's total.", names=names)
        else:
            yield Text("{names} is a contribution: a share of its column's total.", names=names)
    elif operation == "histogram":
        if options["cumulative"]:
            yield Text("The bins are cumulative: each includes all before it.")
        if options["normalize"]:
            yield Text("The bins are normalized: they hold shares, and not counts.")
