"""Runs scripts/build-site, and opens every PDF that the site offers. Too slow for the tests."""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2

from bamsematch.printing import PrintOptions
from scripts.site_builder.npm import ROOT


def offered_pdfs(site):
    (facts,) = site.rglob("facts.json")
    listed = json.loads(facts.read_bytes())["site"]["pdfs"]
    return {PrintOptions(**{**pdf, "moves": tuple(pdf["moves"].split("_"))}) for pdf in listed}


def check_pdf(path):
    content = path.read_bytes()
    # The page saves no file that begins or ends otherwise.
    assert content.startswith(b"%PDF-") and b"%%EOF" in content[-8:], f"{path.name} is not whole"
    pages = pypdfium2.PdfDocument(content)
    assert all(any(page.get_objects()) for page in pages), f"{path.name} has a blank page"


def main():
    with TemporaryDirectory() as folder:
        site = Path(folder)
        subprocess.run([sys.executable, ROOT / "scripts" / "build-site", site], check=True)
        offered = offered_pdfs(site)
        assert PrintOptions() in offered
        for options in offered:
            check_pdf(site / "print" / options.file_name)
    print(f"All {len(offered)} PDFs are whole.")


if __name__ == "__main__":
    main()
