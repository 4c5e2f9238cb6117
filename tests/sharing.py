"""What is dear to make is made once per run, by the first of xdist's workers to need it."""

import os

from filelock import FileLock

from bamsematch.printing import build_pdf


def made_once(tmp_path_factory, name, make):
    """The path of a file or folder that `make(path)` writes. Tests only read it."""
    run = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        run = run.parent
    path, unfinished = run / name, run / f"unfinished-{name}"
    with FileLock(run / f"{name}.lock"):
        if not path.exists():
            make(unfinished)
            unfinished.rename(path)
    return path


def shared_pdf(tmp_path_factory, options):
    def make(path):
        path.write_bytes(build_pdf(options))

    return made_once(tmp_path_factory, options.file_name, make).read_bytes()
