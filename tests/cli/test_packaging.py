import json
import os
import subprocess
import sys
import sysconfig
from pathlib import Path

from uv import find_uv_bin

from tests.conftest import PASSWORD
from tests.support.browser import button, expect, serving, sign_in, type_message

ROOT = Path(__file__).parents[2]


def test_a_wheel_adds_one_name_and_does_the_main_job_outside_the_checkout(
    tmp_path, mapped, new_window, prod_api
):
    def uv(*arguments):
        subprocess.run([find_uv_bin(), "--quiet", *map(str, arguments)], check=True)

    venv = tmp_path / "venv"
    uv("build", "--wheel", "--out-dir", tmp_path, ROOT)
    uv("venv", "--python", sys.executable, venv)
    uv("pip", "install", "--python", venv, "--no-deps", next(tmp_path.glob("*.whl")))
    (packages,) = venv.glob("lib/*/site-packages")
    assert [p.name for p in packages.glob("[!_]*") if not p.suffix] == ["dashwarden"]
    # The dependencies are borrowed. A path in a .pth file does not bring in its editable installs.
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib") + os.linesep)
    command = [venv / "bin" / "dashwarden"]

    with serving(command=command, cwd=tmp_path) as console:
        page = new_window()
        sign_in(page, console.url, "admin", PASSWORD)
        type_message(page, "migrate USA Births Names from dev to prod")
        button(page, "Confirm").click()
        expect(page.get_by_test_id("stLinkButton")).to_contain_text("USA Births Names")
        expect(page.get_by_test_id("stAppDeployButton")).to_have_count(0)  # Our config was found.

    search = [*command, "tool", "search_dashboards", "--args", '{"environment": "prod"}', "--json"]
    found = json.loads(subprocess.check_output(search, cwd=tmp_path))
    assert len(found["data"]["dashboards"]) == len(prod_api.list("dashboard")) == 1
