"""No code outside the adapter makes a request to Superset. The sandbox fills its own."""

import ast
from pathlib import Path

ROOT = Path(__file__).parents[3]
PRODUCT = ("agent", "api", "cli", "ops", "tools", "ui")
REQUESTS = {"get", "post", "put", "delete", "list", "page", "download", "optional", "save_form"}
CLIENTS = ("superset", "superset.client", "connect", "as_service")


def requests_in(source):
    """Return the lines that call one of the client's methods on what is named as a client."""
    return [
        node.lineno
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Attribute) and node.attr in REQUESTS
        for holder in [getattr(node.value, "func", node.value)]
        if ast.unparse(holder).endswith(CLIENTS)
    ]


def test_a_request_is_recognised():
    assert requests_in("self._superset.get('chart/1')\nconnect(name).list('chart')") == [1, 2]


def test_only_the_adapter_makes_requests():
    paths = [path.relative_to(ROOT) for top in PRODUCT for path in (ROOT / top).rglob("*.py")]
    outside = [path for path in paths if not path.is_relative_to("ops/superset")]

    found = {str(path): requests_in((ROOT / path).read_text()) for path in outside}

    assert {path: lines for path, lines in found.items() if lines} == {}
