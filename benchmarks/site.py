"""The static site's size, and how soon it can deal, against stock Pyodide.

Run `python -m benchmarks.site [BUILT_SITE]` from the repository. It exits with 1 on a miss.
"""

import gzip
import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from scripts.site_builder.build import build
from scripts.site_builder.npm import package
from tests.browser.driving import HAS_PLAYED
from tests.chromium import installed_chromium, launch
from tests.offline.hosting import SUB_PATH, FileHost, Handler
from tests.offline.playing import wait_until_kept

RUNS = 7
TARGET_MB = 6.5
TARGET_FIRST_KB = 350
TARGET_RATIO = 1.2

# Each sets `window.took` to the ms from the start of navigation.
TAP_PLAY_AT_ONCE = """
new MutationObserver(() => {
    const play = [...document.querySelectorAll("button")].find(
        (button) => (button.ariaLabel ?? button.textContent).trim() === "Spil");
    if (play) window.firstScreen ??= performance.now();
    if (play) play.click();
    if (document.querySelector("main.surface")) window.took ??= performance.now();
}).observe(document, { childList: true, subtree: true });
"""
STOCK = {
    "index.html": "<script>new Worker('worker.js', { type: 'module' }).onmessage = () => "
    "{ window.took = performance.now(); };</script>",
    "worker.js": "import { loadPyodide } from './pyodide.mjs';"
    "loadPyodide({ indexURL: './' }).then(() => postMessage('ready'));",
}


class StockHandler(Handler):
    """Stock Pyodide has no cache but the browser's."""

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=3600")
        super().end_headers()


def sizes(paths):
    """Bytes as they are, and gzipped."""
    contents = [path.read_bytes() for path in paths]
    return sum(map(len, contents)), sum(len(gzip.compress(content, 6)) for content in contents)


def first_screen_files(playwright, site):
    """All that is fetched for a working first screen while Python is held back."""
    with FileHost(site) as host, launch(playwright) as browser:
        host.held = ("download.js",)
        page = browser.new_page()
        page.goto(host.url)
        page.get_by_role("button", name="Spil", exact=True).wait_for()
        page.evaluate("document.fonts.ready")
        return [site / (path.removeprefix(SUB_PATH) or "index.html") for path in set(host.asked)]


def visit(context, url):
    page = context.new_page()
    page.goto(url)
    page.wait_for_function("() => window.took", polling=200, timeout=120_000)
    return page


def start_times(playwright, site, folder):
    """Seconds of repeat visits, taken in turns so that both meet the same load."""
    stock = shutil.copytree(package("pyodide"), folder / "stock")
    for name, text in STOCK.items():
        (stock / name).write_text(text)
    times = {"first screen": [], "cards dealt": [], "stock Pyodide": []}
    # A profile on disk: the cache of a private window is too small for Pyodide.
    context = playwright.chromium.launch_persistent_context(
        folder / "profile", executable_path=installed_chromium()
    )
    with context, FileHost(site) as ours, FileHost(stock, StockHandler) as theirs:
        context.add_init_script(f"localStorage.clear(); {HAS_PLAYED}; {TAP_PLAY_AT_ONCE}")
        with visit(context, ours.url) as page:
            wait_until_kept(page)
        visit(context, theirs.url).close()
        theirs.asked.clear()
        for _ in range(RUNS):
            with visit(context, ours.url) as page:
                times["first screen"].append(page.evaluate("firstScreen") / 1000)
                times["cards dealt"].append(page.evaluate("took") / 1000)
            with visit(context, theirs.url) as page:
                times["stock Pyodide"].append(page.evaluate("took") / 1000)
        if downloaded := [path for path in theirs.asked if path.startswith(SUB_PATH)]:
            sys.exit(f"Stock Pyodide was not cached, so the times are unfair: {downloaded}")
    return times


def measure(site, folder):
    files = [path for path in site.rglob("*") if path.is_file()]
    whole = sizes(path for path in files if path.suffix != ".pdf")
    pdfs, _ = sizes(path for path in files if path.suffix == ".pdf")
    with sync_playwright() as playwright:
        first = sizes(first_screen_files(playwright, site))
        times = start_times(playwright, site, folder)
    ratio = median(times["cards dealt"]) / median(times["stock Pyodide"])

    print(f"without PDFs   {whole[1] / 1e6:.2f} MB gzipped, {whole[0] / 1e6:.2f} MB as it is")
    print(f"PDFs           {pdfs / 1e6:.1f} MB")
    print(f"first screen   {first[1] / 1e3:.0f} KB gzipped, {first[0] / 1e3:.0f} KB as it is")
    print(f"repeat visit, median of {RUNS}:")
    for name, seconds in times.items():
        print(f"  {name:14} {median(seconds):.2f} s ({min(seconds):.2f} to {max(seconds):.2f})")
    print(f"  dealt / stock  {ratio:.2f}")
    met = {
        f"{TARGET_MB} MB": whole[1] <= TARGET_MB * 1e6,
        f"{TARGET_FIRST_KB} KB": first[1] <= TARGET_FIRST_KB * 1e3,
        f"{TARGET_RATIO}× stock": ratio <= TARGET_RATIO,
    }
    return [target for target, is_met in met.items() if not is_met]


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        site = Path(sys.argv[1]) if sys.argv[1:] else folder / "site"
        if not sys.argv[1:]:
            build(site)
        if missed := measure(site, folder):
            sys.exit(f"Missed: {', '.join(missed)}")


if __name__ == "__main__":
    main()
