"""The system's Chromium, driven by playwright."""

import os
import shutil
from contextlib import contextmanager

import pytest


@contextmanager
def chromium():
    lacking = pytest.fail if os.environ.get("CI") else pytest.skip
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        lacking("the page's tests need chromium: apt-get install chromium")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        lacking("the page's tests need playwright: pip install '.[test]'")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)
