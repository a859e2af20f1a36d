"""Running `ave workbench`, and working its page. The labels are model-labelled."""

import http.client
import json
import os
import signal
import subprocess
from contextlib import contextmanager
from urllib.parse import urlsplit

from support import AVE, hear_interrupts

# Only what is proved is accepted, so that no verdict turns on a trained network.
BASE = """extends: en
inferences: {replace: []}
patterns: {replace: {id: who, match: 'who (.+)', say: '{answer} {1}'}}
checks:
  replace:
    - {id: unproved, when: {feature: proof.proved, below: 0.5}, then: reject}
    - {id: is-proved, when: {feature: proof.proved}, then: accept}
"""
MINE = "# My rules\nextends: base.yaml\nsyntactic:\n  mu: 1.1  # as in the paper\n"
THINGS = (
    "bridge tower harbour chapel school mill canal library museum theatre stadium clinic "
    "garden fountain tunnel market prison castle statue road"
)
MARKUP = "<img src=x onerror=alert(1)></script>"
ROWS = [
    ("Who rescued the airline?", "Ortega", "Ortega bailed out the airline.", "YES"),
    ("Who rescued the firm?", "Anna", "Anna bailed out the firm.", "YES"),
    ("Who rescued the boat?", "Boris", "Boris bailed out the boat.", "NO"),
    ("Who painted the wall?", "Carla", "Carla mentally painted the wall.", "NO"),
    ("Who paid the fine?", "David", "The fine was paid by David.", ""),
    ("Who wrote it?", MARKUP, f"Nobody wrote {MARKUP}.", ""),
    *(
        (f"Who built the {thing}?", name, f"Eva built the {thing}.", gold)
        for thing in THINGS.split()
        for name, gold in (("Eva", "YES"), ("Frank", "NO"))
    ),
]
BAILING = "inferences:\n  - {id: bailing, if: X bailed out Y, then: X rescued Y}\n"


@contextmanager
def served(folder, *arguments, **environment):
    command = [*AVE, "workbench", *arguments, *["--no-browser"] * ("BROWSER" not in environment)]
    with subprocess.Popen(
        command,
        cwd=folder,
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=hear_interrupts,
        env=os.environ | environment,
    ) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.send_signal(signal.SIGINT)
            assert process.wait(60) == 130


def request(address, path, given=None, query=None, **headers):
    parts = urlsplit(address)
    connection = http.client.HTTPConnection(parts.hostname, parts.port, timeout=120)
    target = f"{path}?{parts.query if query is None else query}"
    body = None if given is None else json.dumps(given)
    connection.request("GET" if given is None else "POST", target, body, headers)
    response = connection.getresponse()
    return response.status, response.read().decode()


def settled(page):
    page.wait_for_selector('#results[aria-busy="false"]')
    return page


def texts(within, selector):
    return within.locator(selector).all_text_contents()


def rules_in(page):
    return page.evaluate("ace.edit('editor').getValue()")


def until_text(page, text):
    page.wait_for_function("text => ace.edit('editor').getValue() === text", arg=text)


def add(page, text):
    page.click("#editor")
    page.keyboard.press("Control+End")
    page.keyboard.insert_text(text)


def scores(page, part="in view"):
    line = page.locator("#standing tbody tr", has_text=part)
    return dict(zip(texts(page, "#standing thead th")[1:], texts(line, "td"), strict=True))


def answers(page):
    return sorted(texts(page, ".pair .answer-text"))


def opened(page, answer):
    pair = page.locator(".pair", has=page.locator(".answer-text", has_text=answer)).first
    pair.locator("> summary").click()
    pair.locator(".tools").wait_for()
    return pair
