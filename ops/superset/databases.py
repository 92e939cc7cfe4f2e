"""The databases behind Superset: what they hold, and queries on them."""

from contextlib import suppress
from functools import cache
from typing import Any
from urllib.parse import unquote, urlencode, urlsplit

from core.steps import Progress, unwatched
from db.columns import Json
from ops.kinds.datasets import as_text
from ops.kinds.fields import stated
from ops.superset import sql_lab
from ops.superset.errors import SupersetError
from ops.superset.http.client import Superset
from ops.superset.http.sender import READ_SECONDS


class Databases:
    """Each is known by its connection's id. Nothing comes from Superset's cache."""

    def __init__(self, client: Superset) -> None:
        self._client = client
        self.default_catalog = cache(self._default_catalog)

    def _default_catalog(self, database: int) -> str | None:
        """Return the one that the connection's URI names. Superset has no call that tells it."""
        with suppress(SupersetError):
            shown = self._client.get(f"database/{database}/connection")["result"]
            uri = urlsplit(shown["sqlalchemy_uri"])
            catalogs = self._client.get(f"database/{database}/catalogs/")["result"]
            named = [unquote(uri.path.strip("/").partition("/")[0]), uri.hostname]
            return next((name for name in named if name in catalogs), None)
        return None

    def schemas(
        self, database: int, catalog: str | None = None, timeout: float = READ_SECONDS
    ) -> list[str]:
        query = _given(force=True, catalog=catalog)
        reply = self._client.get(f"database/{database}/schemas/", q=query, timeout=timeout)
        return sorted(reply["result"])

    def tables(
        self, database: int, schema: str, catalog: str | None = None, timeout: float = READ_SECONDS
    ) -> list[Json]:
        """Return the `name` and the `type` of each."""
        query = _given(force=True, schema_name=schema, catalog_name=catalog)
        reply = self._client.get(f"database/{database}/tables/", q=query, timeout=timeout)
        return [{"name": row["value"], "type": row["type"]} for row in reply["result"]]

    def columns(
        self,
        database: int,
        table: str,
        schema: str | None,
        catalog: str | None = None,
        timeout: float = READ_SECONDS,
    ) -> list[Json]:
        """Return the `name` and the `type` of each, and its `description` if it has one."""
        query = urlencode(_given(name=table, schema=schema, catalog=catalog))
        reply = self._client.get(f"database/{database}/table_metadata/?{query}", timeout=timeout)
        return [
            {"name": column["name"], "type": column["longType"]}
            | _given(description=column.get("comment"))
            for column in reply["columns"]
        ]

    def synced_columns(self, dataset: int) -> list[Json] | None:
        """Return the columns that Superset's own sync would find for a dataset now.

        Only the route of its editor tells them, and that goes by the login form's cookie. So this
        is None under single sign-on, and also if the table or the SQL cannot be read.
        """
        columns = self._client.get_from_site(f"datasource/external_metadata/table/{dataset}/")
        return columns if isinstance(columns, list) else None

    def chart_data(
        self, datasource: Json, queries: list[Json], params: Json, timeout: float, *, runs: bool
    ) -> list[Json]:
        """Return one result for each query: its rows if it `runs`, and else only its SQL."""
        request = {
            "datasource": datasource,
            "queries": queries,
            "form_data": stated(params, dict.fromkeys(("x_axis", "url_params"))),
            "force": True,
            "result_format": "json",
            # The same as "full" here, but answered at once even under GLOBAL_ASYNC_QUERIES.
            "result_type": "post_processed" if runs else "query",
        }
        return list(self._client.post("chart/data", json=request, timeout=timeout)["result"])

    def sql(
        self, database: int, query: Json, limit: int, timeout: float, progress: Progress = unwatched
    ) -> sql_lab.Reply:
        """Run the `sql` of a query in SQL Lab. Its other fields are those of a virtual dataset."""
        request = {"database_id": database, "sql": query["sql"], "queryLimit": limit} | _given(
            schema=query.get("schema"),
            catalog=query.get("catalog"),
            templateParams=as_text(query.get("template_params")),
        )
        return sql_lab.execute(self._client, request, timeout, progress)


def _given(**values: Any) -> Json:
    return {key: value for key, value in values.items() if value}
