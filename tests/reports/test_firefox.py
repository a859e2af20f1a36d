"""The page in Firefox as Debian ships it, driven by WebDriver BiDi."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from support import CURIE, ave, corpus, write
from websockets.sync.client import connect

SEARCH_AND_OPEN = """(async () => {
  const texts = (selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent);
  const before = texts(".pair .id");
  const search = document.getElementById("search");
  search.value = "lodz";
  search.dispatchEvent(new Event("input", { bubbles: true }));
  while (!document.querySelector(".explanation, .pair .note")) await new Promise(setTimeout);
  const trees = [...document.querySelectorAll(".tree")].filter((each) => each.getBBox().width);
  return JSON.stringify([before.sort(), texts(".pair .id"), texts(".text .answer"), trees.length]);
})()"""


@contextmanager
def firefox():
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("apt-get install firefox-esr")
    profile = write("profile/user.js", 'user_pref("network.dns.disabled", true);').parent.resolve()
    command = [program, "--headless", "--profile", profile, "--remote-debugging-port", "0"]
    environment = os.environ | {"HOME": str(profile)}
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=environment) as browser:
        try:
            address = next(line.split()[-1] for line in browser.stderr if "ws://" in line)
            with connect(f"{address}/session", proxy=None, open_timeout=60) as socket:

                def call(method, **params):
                    socket.send(json.dumps({"id": 1, "method": method, "params": params}))
                    reply = json.loads(socket.recv(timeout=120))
                    assert reply["type"] == "success", reply
                    return reply["result"]

                call("session.new", capabilities={})
                yield call
        finally:
            browser.terminate()


def test_firefox_lists_searches_and_opens_a_pair():
    path = corpus(CURIE, ("Who left Łódź?", "Anna", "Anna left Łódź."))
    assert ave("report", path, "--rules", "en", "--output", "report.html").status == 0
    with firefox() as call:
        tab = {"context": call("browsingContext.getTree")["contexts"][0]["context"]}
        address = Path("report.html").resolve().as_uri()
        call("browsingContext.navigate", **tab, url=address, wait="complete")
        seen = call("script.evaluate", expression=SEARCH_AND_OPEN, target=tab, awaitPromise=True)
    assert json.loads(seen["result"]["value"]) == [["1/1", "2/1"], ["2/1"], ["Anna"], 2]
