"""A relay that gives a real Superset 6.1 the shapes of Superset 7's API, as its source has them."""

import io
import re
from collections import defaultdict
from zipfile import ZipFile
from zlib import crc32

import httpx
import yaml

from tests.support.relay import HOP_HEADERS, Relay

USER, ROLE, GROUP = 1, 2, 3

FINANCE = 1
"""The subject id of a group. It is also the id of the admin and of the role Admin."""

RENAMED = {
    "dashboard": {"owners": "editors", "roles": "viewers"},
    "chart": {"owners": "editors", "roles": "viewers"},
    "dataset": {"owners": "editors"},
    "report": {"owners": "editors"},
    "rowlevelsecurity": {"roles": "subjects"},
}
GONE = re.compile(r"_openapi|\w+/related/(owners|roles)")
OLD_COLUMN = re.compile(r",'(owners|roles)\.\w+'")
OLD_FILTER = re.compile(r"'col':'(owners|roles)'")


def of_user(number):
    """Its subject id, which is the user id of the next user."""
    return number + 1


def of_role(number):
    return number + 50


class Seven(Relay):
    def __init__(self, site):
        super().__init__(site.instance.url)
        self.passes_on += ["chart/data", "sqllab/execute", "security/refresh"]
        self.site = site
        self.version = "7.0.0"
        self.lists_subjects = True
        """Superset lets only admins do so."""
        self.withheld = set()
        """Fields that are left out of every answer."""
        self._added = defaultdict(list)
        self._real, self.transport = self.transport, httpx.MockTransport(self._answer)

    def __exit__(self, *_):
        super().__exit__()
        self._real.close()

    def add(self, resource, number, field, *subjects):
        """Give an object what 6.1 cannot store, such as a group among its viewers."""
        self._added[resource, number, field] += subjects

    def _answer(self, request):
        path = request.url.path.removeprefix("/api/v1/")
        resource, _, rest = path.partition("/")
        query = request.url.params.get("q", "")
        if path == "/version":
            return httpx.Response(200, json={"version_string": self.version})
        if GONE.fullmatch(path):
            return httpx.Response(404, json={"message": "Not found"})
        if OLD_FILTER.search(query):
            return httpx.Response(400, json={"message": "Filter column is not allowed"})
        if path == "security/subject/":
            refusal = httpx.Response(403, json={"message": "Forbidden"})
            return _page([*self._subjects().values()]) if self.lists_subjects else refusal
        if path == "dashboard/related/editors":
            return _page([_choice(s) for s in self._subjects().values() if s["type"] != ROLE])

        if resource in RENAMED and query:
            query = OLD_COLUMN.sub("", query)
            query = query.replace("'editors.id'", "'owners.id'")
            query = query.replace("'viewers.id'", "'roles.id'")
            request.url = request.url.copy_set_param("q", query)
        real = self._real.handle_request(request)
        real.read()
        headers = [each for each in real.headers.multi_items() if each[0] not in HOP_HEADERS]
        if real.status_code != 200 or request.method != "GET":
            return real
        if path == "dashboard/export/":
            return httpx.Response(200, headers=headers, content=_renumbered(real.content))
        if path == "/login/":
            page = real.content.replace(b"DASHBOARD_RBAC", b"ENABLE_VIEWERS")
            return httpx.Response(200, headers=headers, content=page)
        if resource in RENAMED and (not rest or rest.isdecimal()):
            return httpx.Response(200, headers=headers, json=self._body(resource, real.json()))
        return real

    def _body(self, resource, body):
        is_list = "count" in body
        rows = body["result"] if is_list else [body["result"]]
        ids = body["ids"] if is_list else [body.get("id") or rows[0].get("id")]
        subjects, renamed = self._subjects(), RENAMED[resource]
        for number, row in zip(ids, rows, strict=True):
            if resource == "chart" and "owners" in row:
                row["roles"] = []
            for old in renamed.keys() & row.keys():
                new, subject_of = renamed[old], of_user if old == "owners" else of_role
                named = [subject_of(each["id"]) for each in row.pop(old)]
                named += self._added[resource, number, new]
                if new not in self.withheld:
                    row[new] = [{k: subjects[n][k] for k in ("id", "label", "type")} for n in named]
        if is_list:
            fields = {column.partition(".")[0] for column in body["list_columns"]}
            fields |= {"roles"} if resource == "chart" and "owners" in fields else set()
            body["list_columns"] = [
                *(each for each in body["list_columns"] if each.partition(".")[0] not in renamed),
                *(
                    f"{renamed[f]}.{k}"
                    for f in fields & {*renamed}
                    for k in ("id", "label", "type")
                ),
            ]
        return body

    def _subjects(self):
        users = self.site.sql("SELECT id, first_name, last_name, email, active FROM ab_user")
        found = [
            _subject(FINANCE, GROUP, "Finance", group_id=7),
            *(
                _subject(of_user(n), USER, f"{first} {last}", user_id=n)
                | {"secondary_label": email, "active": bool(active)}
                for n, first, last, email, active in users
            ),
            *(
                _subject(of_role(n), ROLE, name, role_id=n)
                for n, name in self.site.sql("SELECT id, name FROM ab_role")
            ),
        ]
        return {each["id"]: each for each in found}


def _subject(number, kind, label, **own_id):
    blank = dict.fromkeys(("secondary_label", "user_id", "role_id", "group_id"))
    return blank | {"id": number, "type": kind, "label": label, "active": True, **own_id}


def _choice(subject):
    extra = {key: subject[key] for key in ("type", "active", "secondary_label")}
    return {"value": subject["id"], "text": subject["label"], "extra": extra}


def _page(rows):
    return httpx.Response(200, json={"count": len(rows), "result": rows})


def _renumbered(archive):
    """In 7's export, a chart's id in a layout is made from its UUID."""
    result = io.BytesIO()
    with ZipFile(io.BytesIO(archive)) as old, ZipFile(result, "w") as new:
        for name in old.namelist():
            content = old.read(name)
            if "/dashboards/" in name:
                dashboard = yaml.safe_load(content)
                for node in dashboard["position"].values():
                    if isinstance(node, dict) and node.get("meta", {}).get("uuid"):
                        node["meta"]["chartId"] = crc32(node["meta"]["uuid"].encode())
                content = yaml.safe_dump(dashboard)
            new.writestr(name, content)
    return result.getvalue()
