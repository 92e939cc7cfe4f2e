"""Running a tool on a console elsewhere. It needs no home, and imports no tool."""

import os
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import quote, urlsplit

from core.errors import DashwardenError, InvalidInput, NotFound, Refused, Unavailable
from core.strict_json import strict_object
from core.text import Text, verbatim

if TYPE_CHECKING:
    import httpx

SETTINGS = ("DASHWARDEN_SERVER", "DASHWARDEN_TOKEN")
"""They are never read from .env, by which a pull request could send the token elsewhere."""

RELEASE = "apply_release"
CONNECT_SECONDS, SILENCE_SECONDS = 10, 120
LOOPBACK = ("localhost", "127.0.0.1", "::1")
ERRORS = {401: Refused, 403: Refused, 404: NotFound, 422: InvalidInput}


def run(tool: str, arguments: dict[str, Any], *, as_markdown: bool) -> dict[str, Any]:
    """Return the console's `Answer`, having uploaded the files that the arguments name."""
    with _client() as http:
        call = {"arguments": _Uploads(http).made_for(tool, arguments), "markdown": as_markdown}
        return _ask(http, "POST", _route(tool), "outcome", json=call)


class _Uploads:
    def __init__(self, http: "httpx.Client") -> None:
        self._http = http
        self._about = cache(lambda tool: _ask(http, "GET", _route(tool), "files"))

    def made_for(self, tool: str, arguments: dict[str, Any]) -> dict[str, Any]:
        """Return the arguments with the console's names for their files, and for their steps'."""
        uploaded: dict[str, Any] = {
            name: self._sent(tool, Path(given))
            for name in self._about(tool)["files"]
            if isinstance(given := arguments.get(name), str) and given.strip()
        }
        if tool == RELEASE and isinstance(steps := arguments.get("steps"), list):
            uploaded["steps"] = [self._step(each) for each in steps]
        return arguments | uploaded

    def _step(self, step: Any) -> Any:
        match step:
            case {"tool": str(tool), "args": dict(arguments)} if self._files_of_step(tool):
                return step | {"args": self.made_for(tool, arguments)}
        return step

    def _files_of_step(self, tool: str) -> list[str]:
        """The console tells what is wrong with a step, and where that stands."""
        try:
            return (
                list(self._about(tool)["files"]) if tool.isidentifier() and tool != RELEASE else []
            )
        except NotFound:
            return []

    def _sent(self, tool: str, path: Path) -> str:
        """Return the name by which the console knows the file from now on."""
        name, content = _read(path, self._about(tool)["largest_file"])
        if tool == RELEASE:
            from cli import step_files  # Most calls never need YAML.

            content = step_files.renamed(content, self._files_of_step, self._sent)
        route = f"{_route(tool)}/files"
        return str(
            _ask(self._http, "POST", route, "file", params={"name": name}, content=content)["file"]
        )


def _route(tool: str) -> str:
    return f"api/tools/{quote(tool, safe='')}"


def _client() -> "httpx.Client":
    import httpx  # A tool that runs here may never need it.

    server, token = (os.environ.get(name, "").strip() for name in SETTINGS)
    if not (server and token and token.isascii() and token.isprintable()):
        raise InvalidInput(
            Text(
                "Set both DASHWARDEN_SERVER, to the console's address, and DASHWARDEN_TOKEN, to a "
                "token with the scope mcp."
            )
        )
    try:
        address, _ = urlsplit(server), httpx.URL(server)
        is_usable = address.scheme in ("http", "https") and address.hostname
    except (ValueError, httpx.InvalidURL):
        is_usable = False
    if not is_usable or "@" in address.netloc:
        raise InvalidInput(Text("DASHWARDEN_SERVER must look like https://dashwarden.example.com."))
    return httpx.Client(
        base_url=server,
        # Compression would hold back the blanks by which the console shows that it is at work.
        headers={"Authorization": f"Bearer {token}", "Accept-Encoding": "identity"},
        timeout=httpx.Timeout(SILENCE_SECONDS, connect=CONNECT_SECONDS),
        verify=address.scheme == "https",  # Plain HTTP need not wait for the authorities to load.
        trust_env=address.hostname not in LOOPBACK,
    )


def _ask(
    http: "httpx.Client", method: str, path: str, expected: str, **content: Any
) -> dict[str, Any]:
    """Return the reply, which must have the `expected` key."""
    import httpx

    try:
        response = http.request(method, path, **content)
    except UnicodeEncodeError:
        raise InvalidInput(Text("--args or a file's name is not valid UTF-8.")) from None
    except httpx.RequestError as error:
        about = {"url": str(http.base_url), "cause": str(error).rstrip(".") or type(error).__name__}
        if expected == "outcome":
            raise Unavailable(
                Text(
                    "The console at {url} did not finish its answer: {cause}. The call may have "
                    "gone on, so look at the Changes page before you repeat it.",
                    **about,
                )
            ) from None
        raise Unavailable(
            Text("Cannot reach the console at {url}: {cause}. Check DASHWARDEN_SERVER.", **about)
        ) from None
    reply = strict_object(response.text) or {}
    if response.is_success and expected in reply:
        return reply
    if reply.keys() == {"code", "detail"}:
        raise ERRORS.get(response.status_code, DashwardenError)(verbatim(reply["detail"]))
    raise Unavailable(
        Text(
            "{url} answers with HTTP {status}, and not as a console does. Check DASHWARDEN_SERVER, "
            "and that a proxy lets /api/ through.",
            url=str(http.base_url),
            status=response.status_code,
        )
    )


def _read(path: Path, largest: int) -> tuple[str, bytes]:
    """Return the name and the content of what is to be uploaded."""
    try:
        path = path.expanduser().resolve()
        name = f"{path.name}.zip" if path.is_dir() else path.name
        with _packed(path, largest) if path.is_dir() else path.open("rb") as file:
            content = file.read(largest + 1)
    except (OSError, RuntimeError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise InvalidInput(
            Text("Cannot open {path}: {cause}. Check the path.", path=str(path), cause=cause)
        ) from None
    if len(content) > largest:
        raise InvalidInput(
            Text(
                "{name} is over the {size} MB that can be uploaded. Leave out what the tool does "
                "not read.",
                name=name,
                size=largest // 2**20,
            )
        )
    return name, content


def _packed(folder: Path, largest: int) -> BytesIO:
    """Return it as a ZIP, less hidden files such as .git and .env, and links that lead out."""
    from zipfile import ZIP_DEFLATED, ZipFile

    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in sorted(folder.rglob("*")):
            inside = path.relative_to(folder)
            is_hidden = any(part.startswith(".") for part in inside.parts)
            if path.is_file() and not is_hidden and path.resolve().is_relative_to(folder):
                archive.write(path, inside)
            if buffer.tell() > largest:
                break
    buffer.seek(0)
    return buffer
