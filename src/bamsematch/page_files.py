"""Every file of the page, for the server and for the static site."""

import json
from collections.abc import Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import PurePosixPath
from string import Template

from bamsematch import licences, texts
from bamsematch.drawings import drawings
from bamsematch.drawings.comic import comic
from bamsematch.rules.cards import RIGHT_MOVE
from bamsematch.table.facts import facts

ASSETS = files("bamsematch") / "assets"
WEB = files("bamsematch") / "web"
# A later sheet wins a tie. Those that are not named here follow, by name.
FIRST_SHEETS = ("base", "cards", "menus", "editors", "stage", "zones", "judged", "scenes")
GUIDES = ("guide.html", "guide-data.html")  # for pedagogues, and for the municipality
SCRIPTS = ("retry.js", "start.js")  # in index.html itself; the second loads the modules
ICON = ASSETS / "art" / "app-icon.svg"
# Each host has printing/icons.py make these. index.html names the first, for iOS.
ICON_SIZES = {"icon-180.png": 180, "icon-192.png": 192, "icon-512.png": 512}
COLOUR = "#1e6468"
RULES_STORY = ("flip", "alike", "race", "take")
CONTENT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}


def page_files() -> dict[str, bytes]:
    """Contents by path, relative to the page's own address."""
    font = files("font_fredoka_one") / "files" / "FredokaOne-Regular.ttf"
    scenes = comic(RIGHT_MOVE)
    return {
        **dict(_walk(WEB, PurePosixPath())),
        "css/page.css": _style_sheet(),
        "index.html": index_page().encode(),
        licences.PAGE: licences.page().encode(),
        **{f"locales/{name}.json": _json(texts.words(name)) for name in texts.LANGUAGES},
        **{f"locales/rules.{name}.json": _json(texts.rules(name)) for name in texts.LANGUAGES},
        "art.json": _json(drawings()),
        **{f"comic/{name}.svg": scenes[name].encode() for name in RULES_STORY},
        "icon.svg": ICON.read_bytes(),
        "manifest.json": manifest(),
        "font.ttf": font.read_bytes(),
        "facts.json": _json(facts()),
    }


def manifest(home: str = "./") -> bytes:
    """What makes the page an app on a home screen. `home` leads from this file to the page."""
    icons = [
        {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
        for name, size in ICON_SIZES.items()
    ]
    app = {"name": "Bamsematch", "lang": "da", "display": "standalone", "icons": icons}
    colours = {"theme_color": COLOUR, "background_color": COLOUR}
    return _json({**app, **colours, "start_url": home, "scope": home})


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False).encode()


def _walk(folder: Traversable, path: PurePosixPath) -> Iterator[tuple[str, bytes]]:
    for item in folder.iterdir():
        if item.is_dir():
            yield from _walk(item, path / item.name)
        elif (path / item.name).suffix in CONTENT_TYPES:
            yield str(path / item.name), item.read_bytes()


def _style_sheet() -> bytes:
    """The game's sheets as one, so that a school's slow proxy is asked once."""
    names = {item.name[:-4] for item in (WEB / "css").iterdir() if item.name.endswith(".css")}
    ordered = [*FIRST_SHEETS, *sorted(names - {*FIRST_SHEETS, "guide"})]
    return b"".join((WEB / "css" / f"{name}.css").read_bytes() for name in ordered)


def index_page(folder: str = "", head: str = "", start: str = "") -> str:
    """index.html with its slots filled. `folder` comes before the path of each of its files."""
    frame = Template((WEB / "index.html").read_text(encoding="utf-8"))
    start = start or "\n".join(f'<script src="{name}"></script>' for name in SCRIPTS)
    return frame.substitute(folder=folder, head=head, start=start, colour=COLOUR)


def guide_page(name: str, folder: str = "", head: str = "") -> str:
    """One of GUIDES. It is made on demand, since few servers are ever asked for it."""
    from markdown_it import MarkdownIt

    frame = Template((ASSETS / "guide.html").read_text(encoding="utf-8"))
    guide = (ASSETS / name.replace(".html", ".da.md")).read_text(encoding="utf-8")
    title = guide.splitlines()[0].removeprefix("# ")
    text = MarkdownIt().enable("table").render(guide.replace(".da.md)", ".html)"))
    return frame.substitute(folder=folder, head=head, title=title, text=text)
