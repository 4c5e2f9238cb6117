"""Runs each *.test.js here with `node --test`: page code that needs no browser."""

import os
import subprocess
from pathlib import Path

import pytest

from bamsematch.page_files import page_files

FILES = sorted(Path(__file__).parent.glob("*.test.js"))


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    for name, content in page_files().items():
        if name.endswith(".json"):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
    return folder


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_page_code(file, served):
    command, env = ["node", "--test", file], {**os.environ, "PAGE_FILES": str(served)}
    ran = subprocess.run(command, env=env, capture_output=True, encoding="utf-8", check=False)
    if ran.returncode:
        pytest.fail(ran.stdout + ran.stderr, pytrace=False)
