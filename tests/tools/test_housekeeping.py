from tests.support.calls import Request, done, run

ASSETS = [("dashboard", "Shop"), ("chart", "Revenue"), ("chart", "Regions"), ("dataset", "orders")]


def chart_ids(site, dashboard):
    charts = site.api.get(f"dashboard/{site.id('dashboard', dashboard)}/charts")["result"]
    return {chart["slice_name"]: chart["id"] for chart in charts}


def test_a_deep_copy_s_filters_act_on_its_own_charts_and_undo_removes_it(site):
    originals = chart_ids(site, "Shop")
    scope = {"rootPath": ["ROOT_ID"], "excluded": [originals["Revenue"]]}
    cross = {"id": originals["Regions"], "crossFilters": {"scope": scope}}
    site.arrange(
        "Shop",
        originals,
        native_filter_configuration=[{"id": "NATIVE_FILTER-1", "name": "Region", "scope": scope}],
        chart_configuration={originals["Regions"]: cross},
    )
    before = site.contents()

    done("copy_dashboard", environment="dev", dashboard="shop", title="Deep", duplicate_charts=True)

    copies, metadata = chart_ids(site, "Deep"), site.metadata("Deep")
    [control] = metadata["native_filter_configuration"]
    assert copies.keys() == originals.keys() and not {*copies.values()} & {*originals.values()}
    assert control["scope"]["excluded"] == [copies["Revenue"]]
    assert control["chartsInScope"] == [copies["Regions"]]
    assert list(metadata["chart_configuration"]) == [str(copies["Regions"])]
    assert not site.get("dashboard", "Deep")["published"]
    done("undo_change")
    assert site.contents() == before

    done("copy_dashboard", environment="dev", dashboard="shop", title="Shallow")
    assert chart_ids(site, "Shallow") == originals
    done("undo_change")
    assert site.contents() == before


def test_ownership_passes_on_and_its_undoing_keeps_later_edits(site):
    def owners():
        return [site.owners(*asset) for asset in ASSETS]

    ann, bob, _ = map(site.add_user, ("ann", "bob", "cyd"))
    done("transfer_ownership", environment="dev", to_user="ann", dashboards=["Shop"])
    assert owners() == [["ann"]] * 4

    site.update("chart", "Revenue", owners=[ann, bob])
    request = Request(
        "transfer_ownership", environment="dev", from_user="ann", to_user="cyd@example.com"
    )
    assert request.actions.keys() == {name for _, name in ASSETS}
    request.apply()
    assert owners() == [["cyd"], ["bob", "cyd"], ["cyd"], ["cyd"]]

    site.set_params("Revenue", row_limit=7)
    done("undo_change")
    assert owners() == [["ann"], ["ann", "bob"], ["ann"], ["ann"]]
    assert site.params("Revenue")["row_limit"] == 7

    typo = run("transfer_ownership", environment="dev", from_user="ann", to_user="bobb")
    assert "Did you mean: bob" in str(typo.summary)
    assert run("transfer_ownership", environment="dev", to_user="bob").code == "INPUT_REQUIRED"
