"""The parts of a result. Each is some keys of its `data`, and says what they are.

    Table(charts=rows)                  {"charts": [{"name": …}, …]}
    Facts(branch="main", commit="1f")   {"branch": "main", "commit": "1f"}

Pages, the terminal and the model go by a part's type, never by the names of its keys.
"""

from typing import Any, ClassVar

from core.text import Text
from db.columns import Json


class Part:
    withheld: ClassVar[tuple[str, ...]] = ()
    """Its keys that hold rows from a database, which an admin can keep from the model."""

    def __init__(self, /, **data: Any) -> None:
        self.data: Json = data

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.data})"


class Facts(Part):
    """Single values, or short lists of them."""


class Table(Part):
    """A list of objects under each key. A row's `url` is the link of its first cell."""


class Code(Part):
    """Text of several lines, under the name of its language: `sql` or `diff`."""


class DataRows(Part):
    """The answer to a query. Its column names are the user's, and mean nothing to us."""

    withheld: ClassVar[tuple[str, ...]] = ("rows",)

    def __init__(
        self, *, rows: list[list[Any]], columns: list[str], truncated: bool | None = None
    ) -> None:
        cut = {} if truncated is None else {"truncated": truncated}
        super().__init__(**cut, columns=columns, rows=rows)
        self.columns, self.rows = columns, rows

    def texts(self, most: int | None = None) -> list[list[str]]:
        return [["NULL" if v is None else str(v) for v in row] for row in self.rows[:most]]


class SeriesRows(DataRows):
    """Rows whose columns are named after values in the data."""

    withheld = ("rows", "columns")


class ListedRows(DataRows):
    """The answer to a query over lists of Dashwarden's own, which hold no data to withhold."""

    withheld = ()


class Plot(Part):
    """How to draw the result's rows: a `mark`, and the numbers of the columns `x` and `y`."""

    def __init__(self, plot: Json) -> None:
        super().__init__(plot=plot)
        self.plot = plot


class Trend(Part):
    """Rows of a `day` and some counts, which are drawn and not listed."""

    def __init__(self, trend: list[Json]) -> None:
        super().__init__(trend=trend)
        self.trend = trend


class Headings(Part):
    """What to call some columns of the result's tables, such as `source` by its environment."""

    def __init__(self, headings: dict[str, str]) -> None:
        super().__init__(headings=headings)
        self.headings = headings


class Numbers(Part):
    """What charts show, before and after or here and there. People read it in short."""

    withheld = ("numbers",)
    EXACT = ("old", "new", "source", "target")

    def __init__(self, numbers: list[Json]) -> None:
        super().__init__(numbers=numbers)
        self.numbers = numbers

    @property
    def rows(self) -> list[Json]:
        return [{k: v for k, v in row.items() if k not in self.EXACT} for row in self.numbers]


class Definition(Part):
    """What an object is: `in_words` for a reader, and its whole `definition`."""

    def __init__(self, *, in_words: Json, definition: Json) -> None:
        super().__init__(in_words=in_words, definition=definition)
        self.in_words, self.definition = in_words, definition


class Download(Part):
    """A file that was saved for the caller."""

    def __init__(self, path: str) -> None:
        super().__init__(path=path)
        self.path = path


class Image(Part):
    """A picture of a dashboard, which shows its data. `ops.pictures.store` finds it."""

    withheld = ("path",)

    def __init__(self, path: str) -> None:
        super().__init__(path=path)
        self.path = path


class Links(Part):
    """Each a `title` and a `url`."""

    def __init__(self, links: list[Json]) -> None:
        super().__init__(links=links)
        self.links = links


class Notes(Part):
    """Sentences on how to read the rest."""

    def __init__(self, notes: list[Any]) -> None:
        super().__init__(notes=notes)
        self.notes = notes

    @classmethod
    def if_any(cls, notes: list[Any]) -> list["Notes"]:
        return [cls(notes)] if notes else []


class Offers(Part):
    """What could be done next. Each is a `title`, and the `tool` and `arguments` that do it.

    One with a `selection` lets a person pick among the values of the argument of that name.
    """

    def __init__(self, offers: list[Json]) -> None:
        super().__init__(offers=offers)
        self.offers = offers


def offer(title: Text, tool: str, /, **arguments: Any) -> Json:
    return {"title": title, "tool": tool, "arguments": arguments}


class Tally(Part):
    """How many rows have each status."""

    def __init__(self, tally: dict[str, int]) -> None:
        super().__init__(tally=tally)
        self.counts = tally


class Graph(Part):
    """`edges` join numbers: 0 is the `root`, and the rows of the named `tables` count from 1."""

    def __init__(self, graph: Json) -> None:
        super().__init__(graph=graph)
        self.graph = graph


class PlanOutline(Part):
    def __init__(self, plan: Json) -> None:
        super().__init__(plan=plan)
        self.outline = plan


class ForPrograms(Part):
    """Values that people are told in another way, such as by the summary or by a form."""


class Page(ForPrograms):
    """The rows are those of a stored `result`'s `table` from `offset` on, of `total` in all."""

    def __init__(self, page: Json) -> None:
        super().__init__(page=page)
        self.page = page


PARTS: dict[str, type[Part]] = {
    "facts": Facts,
    "table": Table,
    "code": Code,
    "data_rows": DataRows,
    "series_rows": SeriesRows,
    "listed_rows": ListedRows,
    "plot": Plot,
    "trend": Trend,
    "headings": Headings,
    "numbers": Numbers,
    "definition": Definition,
    "download": Download,
    "image": Image,
    "links": Links,
    "notes": Notes,
    "offers": Offers,
    "tally": Tally,
    "graph": Graph,
    "plan": PlanOutline,
    "for_programs": ForPrograms,
    "page": Page,
}
"""By the names under which they are stored."""
