"""Finding and starting Chromium, for tests, benchmarks and screenshots."""

import os
import shutil
from pathlib import Path

# The shell has no window around a page, and opens one for under half the processor time.
SHELL = "chromium-headless-shell"
NAMES = (SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def installed_chromium():
    """Its path, or None to use the one that Playwright has downloaded."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def is_there(playwright):
    return bool(installed_chromium()) or Path(playwright.chromium.executable_path).exists()


def launch(playwright):
    return playwright.chromium.launch(executable_path=installed_chromium())
