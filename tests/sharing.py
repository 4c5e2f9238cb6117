"""What is dear to make is made once per run, by the first of xdist's workers to need it."""

import os

from filelock import FileLock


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
