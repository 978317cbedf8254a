"""The parts of the build that need neither the network nor a browser."""

import re
import subprocess
import sys

import pytest

from reditum_web.commands import main
from reditum_web.standalone import build, downloads
from reditum_web.standalone.document import bundle
from referee.errors import Problem
from tests.referee.games import ROOT


@pytest.fixture(autouse=True)
def own_settings(tmp_path, monkeypatch):
    monkeypatch.setattr(downloads, "cache", lambda name: tmp_path / f"cached-{name}")
    monkeypatch.setenv("NPM_CONFIG_USERCONFIG", str(tmp_path / "user.npmrc"))
    for name in ("npm_config_registry", "NPM_CONFIG_REGISTRY"):
        monkeypatch.delenv(name, raising=False)


def test_the_registry_is_found_as_npm_finds_it(tmp_path, monkeypatch):
    assert downloads.npm_registry() == "https://registry.npmjs.org"
    (tmp_path / "user.npmrc").write_text(
        "; registry=no\n@a:registry=no\nregistry = file:///user/\n"
    )
    assert downloads.npm_registry() == "file:///user"
    (tmp_path / ".npmrc").write_text('registry="file:///folder"\r\n')
    assert downloads.npm_registry() == "file:///folder"
    monkeypatch.setenv("NPM_CONFIG_REGISTRY", "file:///variable")
    assert downloads.npm_registry() == "file:///variable"


def test_a_download_that_is_missing_or_not_the_pinned_one_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("NPM_CONFIG_REGISTRY", tmp_path.as_uri())
    with pytest.raises(Problem) as missing:
        downloads.pyodide_files()
    (tmp_path / "pyodide" / "-").mkdir(parents=True)
    (tmp_path / "pyodide" / "-" / f"pyodide-{downloads.PYODIDE}.tgz").write_bytes(b"another")
    with pytest.raises(Problem) as wrong:
        downloads.pyodide_files()
    assert (missing.value.key, wrong.value.key) == ("web.build.no-download", "web.build.checksum")
    assert list(tmp_path.glob("cached-*")) == []


def test_a_second_build_clears_the_old_parts_and_spares_other_files(tmp_path, monkeypatch):
    for part in (b"old", b"new"):
        monkeypatch.setattr(build, "worker_parts", lambda part=part: {"part": part})
        assert main(["app", "--out=built"]) == 0
        (tmp_path / "built" / "site" / "CNAME").touch()
    site = tmp_path / "built" / "site"
    assert [path.read_bytes() for path in site.glob("*.bin")] == [b"new"]
    (site / "index.html").write_text("<!doctype html>My own page")
    assert main(["app", "--out=built"]) == 2
    assert (site / "index.html").read_text().endswith("My own page")


@pytest.mark.parametrize("module", ["main.js", "workshop.js", "backups.js", "worker.js"])
def test_every_import_and_export_is_of_a_form_that_can_be_bundled(module):
    assert re.findall(r"^import .*;$|^export .*|</script", bundle([module]), re.MULTILINE) == []


def test_the_print_code_is_not_loaded_for_the_first_screen():
    code = (
        "import sys; from reditum_web.standalone.runner import Runner\n"
        "runner = Runner('en'); runner.start(); runner.view(); runner.request('dialog/new', '[]')\n"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert "reditum_web.app" in loaded
    late = {"reditum_print.printing", "reportlab.pdfgen", "fontTools", "reditum_web.workshop"}
    assert late.isdisjoint(loaded)
