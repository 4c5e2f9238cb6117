"""A file's name can hold letters that the console's encoding lacks."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

RECORD = Path(__file__).with_name("records") / "first-pile.json"


def run(folder, *arguments):
    """As on a Danish Windows, with the output sent to a file."""
    done = subprocess.run(
        [sys.executable, "-m", "bamsematch", *arguments],
        cwd=folder,
        env={**os.environ, "PYTHONIOENCODING": "cp1252"},
        capture_output=True,
        encoding="cp1252",
        check=False,
    )
    assert "Traceback" not in done.stderr
    return done


def test_replay_shows_what_it_can_of_each_name(tmp_path):
    shutil.copy(RECORD, tmp_path / "ræv🦊.json")
    done = run(tmp_path, "replay", "ræv🦊.json", "frø🐸.json")
    assert done.stdout.startswith("ræv\\U0001f98a.json\n")
    assert "The seats hold" in done.stdout
    assert done.stderr.startswith("frø\\U0001f438.json: cannot be read")
    assert (
        json.loads(run(tmp_path, "replay", "--json", "ræv🦊.json").stdout)["file"] == "ræv🦊.json"
    )


def test_print_says_what_it_wrote(tmp_path):
    done = run(tmp_path, "print", "--part", "box", "--out", "Łódź.pdf")
    assert done.returncode == 0
    assert done.stdout.startswith("Wrote \\u0141ód\\u017a.pdf.")
    assert (tmp_path / "Łódź.pdf").read_bytes().startswith(b"%PDF")
