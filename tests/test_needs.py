"""A machine runs what it can and names the rest, but CI runs everything."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.needs import NEEDS

ROOT = Path(__file__).parents[1]
SKIPPING = {
    "in a test": "from tests.needs import need\ndef test_it(): need('no-such-program')",
    "a whole file": "import pytest\npytest.skip('needs no-such-program', allow_module_level=True)",
}


@pytest.mark.parametrize("where", SKIPPING)
def test_a_skip_is_named_and_fails_only_when_all_is_insisted_on(tmp_path, where):
    (tmp_path / "test_lacking.py").write_text(SKIPPING[where])
    (tmp_path / "test_other.py").write_text("def test_it(): pass")
    command = [sys.executable, "-m", "pytest", "-rs", "-p", "tests.needs"]
    env = {**os.environ, "PYTHONPATH": str(ROOT), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    for options, fails in (([], False), (["--insist"], True)):
        ran = subprocess.run(
            command + options, cwd=tmp_path, env=env, capture_output=True, text=True, check=False
        )
        assert bool(ran.returncode) == fails, ran.stdout
        assert "needs no-such-program" in ran.stdout


def test_ci_insists():
    assert "scripts/test.py --insist\n" in (ROOT / ".ci" / "run").read_text()


@pytest.mark.parametrize("beginning", NEEDS)
def test_each_need_belongs_to_a_test_that_exists(beginning):
    path, _, name = beginning.partition("::")
    assert (ROOT / path).exists()
    assert not name or f"def {name}" in (ROOT / path).read_text(encoding="utf-8")
