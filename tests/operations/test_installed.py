"""The wheel, installed in a new environment and run from an empty folder."""

import re
import subprocess
import sys
import zipfile

import pytest

from tests.support.site import ROOT, Site, wait_until


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built by way of the source archive, so that both are tried."""
    folder = tmp_path_factory.mktemp("dist")
    subprocess.run([sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def files_under(folder):
    return {path for path in folder.rglob("*") if "__pycache__" not in path.parts}


def test_the_wheel_spills_no_assets_into_site_packages(wheel):
    with zipfile.ZipFile(wheel) as archive:
        folders = {name.partition("/")[0] for name in archive.namelist()}
    assert {name for name in folders if ".dist-info" not in name} == {"config", "game", "solver", "wordbank"}


def test_the_installed_script_serves_the_whole_site(wheel, tmp_path):
    environment = tmp_path / "environment"
    subprocess.run([sys.executable, "-m", "venv", environment], check=True)
    install = ["install", "--quiet", "--no-compile", "--constraint", ROOT / "constraints.txt", wheel]
    subprocess.run([environment / "bin" / "pip", *install], check=True)
    installed = files_under(environment)
    subprocess.run([environment / "bin" / "python", "-c", "import kombu.transport.redis"], check=True)

    site = Site(
        tmp_path / "empty",
        program=[environment / "bin" / "fivefold"],
        prepared=False,
        AUTO_WARM="on",
        PYTHONPATH="",
    )
    with site:
        for path in ("/", "/ru/", "/ru/solver", "/admin/login/", "/api/docs"):
            status, page = site.request(path)
            assets = re.findall(r'(?:href|src)="(/static/[^"]+)"', page)
            assert status == 200
            assert {site.request(asset)[0] for asset in assets} == {200}
        refusal = site.request("/ru/api/guess", {"wordId": 0, "guess": "ааааа", "tryNo": 1})[1]
        assert "нет в словаре" in refusal["error"]
        last_guess = {"wordId": 0, "guess": "crane", "tryNo": 6}
        wait_until(lambda: site.api("/api/guess", last_guess)["harderThan"] is not None, "the warm-up")

    assert files_under(environment) == installed
    assert {path.name for path in site.folder.iterdir()} == {"data", site.log.name}
