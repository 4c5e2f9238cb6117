"""The menus in the user's own colours, font size and zoom."""

import io

import pytest
from PIL import Image

from tests.browser.driving import PHONE, behind_the_door, button, heading, remember, shown_code
from tests.browser.harness import expect

ZOOMED_PHONE = (240, 427)  # at 150%
# Pictures may stick out of a control; words may not.
CUT_OFF = """() => [...document.querySelectorAll("button, a, input, h1, h2, p, summary")]
    .filter((element) => {
        const { left, right, width } = element.getBoundingClientRect();
        const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
        let spills = false;
        while (texts.nextNode()) {
            if (texts.currentNode.parentElement.offsetWidth <= 1) continue;
            const range = new Range();
            range.selectNode(texts.currentNode);
            const words = range.getBoundingClientRect();
            spills ||= words.width > 0 && (words.left < left - 3 || words.right > right + 3);
        }
        return width && (left < 0 || right > innerWidth + 1 || spills);
    })
    .map((element) => element.ariaLabel ?? element.textContent)"""
BROKEN_WORDS = """() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), broken = [];
    while (texts.nextNode())
        for (const word of texts.currentNode.data.matchAll(/\\p{L}+/gu)) {
            const range = new Range();
            range.setStart(texts.currentNode, word.index);
            range.setEnd(texts.currentNode, word.index + word[0].length);
            if (range.getClientRects().length > 1) broken.push(word[0]);
        }
    return broken;
}"""


@pytest.mark.public
def test_the_qr_code_and_choices_show_in_dark_high_contrast(open_page, world):
    page = open_page(url="#skaerme", forced_colors="active", color_scheme="dark")
    shot = page.get_by_role("img", name="QR-kode").screenshot()
    code = Image.open(io.BytesIO(shot)).convert("L")
    assert code.getpixel((5, 5)) == 255
    assert 0.2 < code.histogram()[0] / (code.width * code.height) < 0.5
    expect(button(page, "Ræv")).to_have_css("outline-style", "solid")
    expect(button(page, "Frø")).to_have_css("outline-style", "none")


@pytest.mark.public
@pytest.mark.parametrize(("size", "font"), [(PHONE, 24), (ZOOMED_PHONE, 16)], ids=["font", "zoom"])
def test_large_text_is_used_and_cuts_nothing_off(open_page, world, size, font):
    page = open_page(size, touch=False)
    page.set_font_size(font)
    remember(page, seats=[{"animal": "fox", "age": "5"}, {"animal": "owl", "bot": 2}])

    def measure(shown):
        expect(shown.locator("body")).to_have_css("font-size", f"{font}px")
        return shown.evaluate(CUT_OFF)

    cut_off = {"home": measure(page)}
    behind_the_door(page)
    cut_off["grown-ups"] = measure(page)
    for fold in ("Skærmen", "Lyd og stemme"):
        page.choose(fold)
        cut_off[fold] = measure(page)
    for address in ("spillere", "klassen", "pause", "regler", "print", "kode", "skaerme"):
        page.goto(f"{world.url}#{address}")
        page.locator(".page-top ~ * :is(button, summary)").first.wait_for()
        cut_off[address] = measure(page)
        if address == "spillere":
            page.get_by_role("button", name="Tilpas spillet").click()
            cut_off["options"] = measure(page)
            page.choose("Luk")
    guest = open_page(size, touch=False, url=f"#{shown_code(page)}")
    guest.set_font_size(font)
    button(guest, "Tilbage").click()
    expect(heading(guest, "Vil du forlade rummet?")).to_be_visible()
    cut_off["guest"] = measure(guest)
    assert not any(cut_off.values()), str(cut_off)


def test_the_guide_keeps_its_words_whole_on_a_phone(open_page, world):
    page = open_page((390, 844), url="guide.html")
    for width in (390, 320):
        page.set_viewport_size({"width": width, "height": 844})
        assert page.evaluate(BROKEN_WORDS) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width
