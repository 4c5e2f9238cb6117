"""The app's icon as a PNG, since a home screen takes no SVG."""

from bamsematch.page_files import ICON, ICON_SIZES

_PAGE = b"""
#set page(width: 1in, height: 1in, margin: 0pt)
#image(bytes(sys.inputs.svg), width: 100%)
"""


def build_icon(name: str) -> bytes:
    """`name` is one of ICON_SIZES."""
    import typst

    png = typst.compile(
        _PAGE,
        format="png",
        ppi=ICON_SIZES[name],
        sys_inputs={"svg": ICON.read_text(encoding="utf-8")},
        ignore_system_fonts=True,
    )
    assert isinstance(png, bytes)  # a list only for several pages
    return png
