"""The rule texts, the rule sheet and the poster."""

import json
from functools import cache
from typing import get_args

import pypdfium2
import pytest

from bamsematch.drawings import drawings
from bamsematch.page_files import page_files
from bamsematch.printing import Language, Paper, PrintOptions
from bamsematch.protocol.setup import MOVE_SETS
from tests.printing.paper import FIRST_SHEET, document, words

each_language = pytest.mark.parametrize("lang", get_args(Language))


cached_files = cache(page_files)


def locale(name):
    return json.loads(cached_files()[f"locales/{name}.json"])


def says(page, text):
    return text.replace(" ", "") in words(page).replace(" ", "").replace("\ufffe", "-")


def outline(rules):
    sections = [
        (part["id"], part["picture"], [{**item, "text": ""} for item in part["items"]])
        for part in rules["sections"]
    ]
    return list(rules), list(rules["marks"]), list(rules["print"]), sections


def test_both_languages_have_the_same_rules_with_the_same_marks():
    assert outline(locale("rules.da")) == outline(locale("rules.en"))


def test_every_picture_and_mark_exists():
    rules = locale("rules.da")
    for section in rules["sections"]:
        assert section["picture"] in drawings()
    marks = {item.get("mark") for section in rules["sections"] for item in section["items"]}
    assert marks == {None, "reading", "addition", "house"}


@each_language
@pytest.mark.parametrize("paper", get_args(Paper))
def test_the_first_page_holds_all_the_rules_for_paper_and_no_others(lang, paper):
    pages = document(PrintOptions(lang=lang, paper=paper))
    assert len(pages) == FIRST_SHEET + 14
    sheet = pages[0]
    for section in locale(f"rules.{lang}")["sections"]:
        for item in section["items"]:
            assert says(sheet, item["text"]) == (item.get("only") != "screen"), item


@each_language
@pytest.mark.parametrize("chosen", MOVE_SETS.values(), ids=MOVE_SETS)
def test_the_rule_sheet_and_the_poster_give_each_motif_its_move(lang, chosen):
    names = locale(lang)
    motifs = ("boots", "green_mittens", "blue_mitten", "butterfly")
    part = "game" if chosen == MOVE_SETS["rulebook"] else "rules"
    pages = document(PrintOptions(lang=lang, moves=chosen, part=part))
    for number in (0, 1) if part == "game" else (1, 2):
        page = pages[number]
        for motif, move in zip(motifs, (*chosen, "still"), strict=True):
            assert says(page, names["motif"][motif] + names["move"][move] + names["how"][move])


def test_the_fonts_are_embedded():
    page = document(PrintOptions())[0]
    texts = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT])
    fonts = [text.get_font() for text in texts]
    assert all(font.is_embedded for font in fonts)
    families = {font.get_base_name().split("+")[-1].split("-")[0] for font in fonts}
    assert families == {"FredokaOne", "Nunito"}
    assert set("æøå") <= set(words(page))
