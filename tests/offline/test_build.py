import json
import os
import re
import subprocess
import sys
from base64 import b64encode
from hashlib import sha256
from typing import get_args

from bamsematch.page_files import page_files
from bamsematch.printing.options import Part, PrintOptions
from scripts.site_builder import html
from scripts.site_builder.build import check_destination, write
from scripts.site_builder.npm import ROOT
from tests.offline.whole_site import offered_pdfs

# All that the site and the wheel are made from.
SOURCES = ("src", "offline", "scripts", "pyproject.toml", "README.md", "LICENSE")


def build_site(out, *python_options, **options):
    command = [sys.executable, *python_options, ROOT / "scripts" / "build-site", out]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)


def test_a_checkout_on_windows_has_the_same_bytes(tmp_path):
    def git(*arguments):
        place = (f"--git-dir={tmp_path / 'git'}", f"--work-tree={ROOT}")
        subprocess.run(["git", *place, *arguments], cwd=ROOT, check=True, capture_output=True)

    def checked_out(autocrlf):
        out = tmp_path / autocrlf
        git("-c", f"core.autocrlf={autocrlf}", "checkout-index", "--all", f"--prefix={out}/")
        files = (path for path in out.rglob("*") if path.is_file())
        return {path.relative_to(out).as_posix(): path.read_bytes() for path in files}

    git("init")
    git("add", *SOURCES)
    on_windows, elsewhere = checked_out("true"), checked_out("false")
    assert "src/bamsematch/web/index.html" in on_windows
    assert [path for path in elsewhere if on_windows[path] != elsewhere[path]] == []


def test_scripts_saved_with_crlf_still_pass_the_pages_policy():
    files = {path: content.replace(b"\n", b"\r\n") for path, content in page_files().items()}
    as_parsed = html.pages("app", files)["index.html"].replace(b"\r\n", b"\n")
    scripts = re.findall(rb"(?s)<script>(.*?)</script>", as_parsed)
    assert scripts
    for script in scripts:
        assert b"'sha256-%s'" % b64encode(sha256(script).digest()) in as_parsed


def test_the_downloader_checks_every_file_that_the_tables_worker_needs(site):
    (built,) = site.rglob("built.js")
    listed = json.loads(built.read_text().partition("=")[2].strip(" ;\n"))["sizes"]
    checked = {(built.parent / path).resolve(): size for path, size in listed.items()}
    scripts = [path for path in built.parent.iterdir() if path.stem not in ("built", "download")]
    needed = [*scripts, *site.glob("pyodide-*/*"), *site.rglob("library.zip")]
    assert checked == {path.resolve(): path.stat().st_size for path in needed}


def test_every_choice_on_the_print_screen_has_its_pdf(site):
    shipped = {PrintOptions.from_file_name(path.name) for path in (site / "print").iterdir()}
    assert offered_pdfs(site) == shipped
    assert {options.part for options in shipped} == set(get_args(Part))


def test_writing_over_an_earlier_site_replaces_only_that(tmp_path):
    earlier = {"service-worker.js": b"bamsematch", "app-0123456789ab/old.js": b""}
    write(tmp_path, {**earlier, "CNAME": b"", "app-notes/mine.txt": b""})
    check_destination(tmp_path)
    write(tmp_path, {"app-ba9876543210/new.js": b""})
    left = {path.name for path in tmp_path.rglob("*") if path.is_file()}
    assert left == {"service-worker.js", "CNAME", "mine.txt", "new.js"}


def test_a_folder_with_other_things_is_refused(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    refused = build_site(tmp_path)
    assert refused.returncode == 1
    assert "holds something other than a Bamsematch site" in refused.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_missing_node_is_said(tmp_path):
    refused = build_site(tmp_path / "out", env={**os.environ, "PATH": str(tmp_path)})
    assert refused.returncode == 1
    assert "Install Node.js" in refused.stderr
    assert not (tmp_path / "out").exists()


def test_missing_python_packages_are_said(tmp_path):
    refused = build_site(tmp_path / "out", "-S")
    assert refused.returncode == 1
    assert "pip install -e ." in refused.stderr
    assert "Traceback" not in refused.stderr
