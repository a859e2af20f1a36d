"""Remake docs/report.png from the example corpus, with the system's chromium.

python scripts/screenshot.py
"""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parent.parent
WIDTH = 1180


def main() -> None:
    chromium = shutil.which("chromium") or sys.exit("install chromium: apt-get install chromium")
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        report = Path(folder, "report.html")
        command = ["report", "examples/en.xml", "--rules", "rules/en.yaml", "--output", str(report)]
        # From the root, so that the page shows relative paths.
        subprocess.run([sys.executable, "-m", "ave", *command], cwd=ROOT, check=True)
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": WIDTH, "height": 2000})
        page.goto(report.as_uri())
        if page.locator(".note").count():
            print("The picture will show the run's note; retrain to be rid of it.", file=sys.stderr)
        page.locator(".pair").first.evaluate("pair => pair.open = true")
        page.locator(".explanation").wait_for()
        bottom = (
            page.locator(".trees").evaluate("trees => trees.getBoundingClientRect().bottom") + 6
        )
        page.screenshot(
            path=ROOT / "docs" / "report.png",
            clip={"x": 0, "y": 0, "width": WIDTH, "height": bottom},
        )


if __name__ == "__main__":
    main()
