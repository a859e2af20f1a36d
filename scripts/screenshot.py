"""Remake docs/workbench.png from the example corpus, with the system's chromium.

python scripts/screenshot.py
"""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parent.parent
EDIT = """extends: en

patterns:
  - id: how-come
    match: 'how come (?<fact>.+)'
    say: '{fact} {answer|cause}'
    expects: reason

checks:
  - id: another-event
    when:
      - kind: date
      - feature: missing.verb
    then: -2
    say: the date is that of something else
"""


def main() -> None:
    chromium = shutil.which("chromium") or sys.exit("install chromium: apt-get install chromium")
    command = [sys.executable, "-m", "ave", "workbench", "en.xml", "--no-browser"]
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        shutil.copy(ROOT / "examples" / "en.xml", folder)
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
            try:
                browser = playwright.chromium.launch(executable_path=chromium)
                page = browser.new_page(viewport={"width": 1400, "height": 860})
                page.goto(next(iter(server.stdout or ())).strip())
                page.wait_for_selector('#results[aria-busy="false"]')
                page.evaluate("text => ace.edit('editor').setValue(text, 1)", EDIT)
                page.wait_for_selector('#results[aria-busy="false"]')
                page.wait_for_selector("#task-judge", state="detached")
                page.select_option("#kind", "now-fixed")
                page.locator(".pair").first.evaluate("pair => pair.open = true")
                page.locator(".explanation").wait_for()
                page.screenshot(path=ROOT / "docs" / "workbench.png")
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
