"""A Superset in memory, which tests edit as they do a real one through `Site`."""

from ops.live import Instance
from ops.objects import State
from ops.superset.memory import Blank, MemoryReader
from ops.superset.writing import writer_for
from tests.support import assets


class Twin:
    def __init__(self, name, database):
        self.reader = MemoryReader(Blank(name, [database], ["admin", "ann"]))
        self.database = database

    def look(self):
        return Instance(self.reader.afresh())

    def names(self, kind):
        return sorted(row["name"] for row in self.look().rows(kind).values())

    def state(self, kind, name):
        look = self.look()
        scope = look.find(kind, [name])
        return look.with_access(look.read(scope).only(scope))

    def get(self, kind, name):
        return self.state(kind, name).all()[0].content

    def params(self, chart):
        return self.get("chart", chart)["params"]

    def metrics(self, dataset):
        return {
            name: its["expression"] for name, its in self.get("dataset", dataset)["metrics"].items()
        }

    def charts_on(self, dashboard):
        look = self.look()
        return [chart.name for chart in look.read(look.dashboards([dashboard])).all("chart")]

    def owners(self, kind, name):
        [access] = self.state(kind, name).access.values()
        return [owner.name.lower() for owner in access.owners]

    def add(self, *new):
        self._writer().put(State(), assets.owned(*new))

    def update(self, kind, name, owner=None, **content):
        old = self.state(kind, name)
        [asset] = old.all()
        access = old.access[asset.uuid].model_copy()
        access.owners = [self.look().people.find(owner)] if owner else access.owners
        self._writer().put(
            old, State.of([asset.holding(asset.content | content)], {asset.uuid: access})
        )

    def set_params(self, chart, **params):
        self.update("chart", chart, params=self.params(chart) | params)

    def set_metrics(self, dataset, **metrics):
        self.update("dataset", dataset, metrics={k: {"expression": v} for k, v in metrics.items()})

    def add_dashboard(self, title, charts=(), **fields):
        self.add(assets.dashboard(title, charts, **fields))

    def arrange(self, dashboard, charts):
        self.update("dashboard", dashboard, layout=assets.dashboard("", charts).content["layout"])

    def delete(self, kind, name):
        self._writer().remove(self.look().find(kind, [name]))

    def _writer(self):
        return writer_for(self.reader.afresh())
