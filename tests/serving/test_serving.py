"""A real `ave serve`, asked over its socket."""

import json
import os
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import fields
from http.client import HTTPConnection
from urllib.parse import urlsplit

import jsonschema
import psutil
import pytest
from support import AVE, ave, corpus, verdicts, write

from ave import Verdict

ROW = {"question": "Who owns the mill?", "answer": "Al [2]", "text": ["Al owns the mill.", "Rain."]}
QUICK = "language: en\nmethod: baseline"


class Server:
    def __init__(self, process):
        self.process, self.address = process, urlsplit(process.stdout.readline().strip())
        assert self.address.hostname == "127.0.0.1", process.stderr.read()

    def ask(self, body=None, path="/validate", **headers):
        with closing(HTTPConnection(self.address.netloc, timeout=120)) as connection:
            sent = body if body is None or isinstance(body, bytes) else json.dumps(body)
            connection.request("GET" if body is None else "POST", path, sent, headers)
            response = connection.getresponse()
            return response.status, json.loads(response.read())

    def until_busy(self):
        while not self.ask(path="/health")[1]["waiting"]:
            time.sleep(0.01)

    @property
    def workers(self):
        children = psutil.Process(self.process.pid).children()
        return [each for each in children if "spawn_main" in " ".join(each.cmdline())]


@contextmanager
def serving(*flags, **environment):
    command = [*AVE, "serve", "--port", "0", *map(str, flags)]
    pipes = dict.fromkeys(("stdout", "stderr"), subprocess.PIPE)
    how = {"text": True, "env": os.environ | environment, "start_new_session": True}
    with subprocess.Popen(command, **pipes, **how) as process:
        try:
            yield Server(process)
        finally:
            process.kill()


def test_a_servers_verdicts_and_refusals():
    with serving("--rules", "en", "--max-bytes", 50_000, "--max-waiting", 20) as server:
        status, found = server.ask(ROW)
        in_file = verdicts(corpus(tuple(ROW.values())))[0] | {"label": "VALIDATED"}
        assert (status, found) == (200, {f.name: in_file[f.name] for f in fields(Verdict)})
        assert found["miscited"][0]["passage"] == 0

        bad = {"question": "Who?", "answer": ["Al"], "text": "Al."}
        status, listed = server.ask([ROW, bad, 7, ROW | {"answer": "Bo"}])
        assert [each.get("label") for each in listed] == ["VALIDATED", None, None, "REJECTED"]
        assert (status, 'row 2: "answer"' in listed[1]["error"]) == (200, True)
        described = server.ask(path="/openapi.json")[1]
        answer = described["paths"]["/validate"]["post"]["responses"]["200"]["content"]
        jsonschema.validate(listed, described | answer["application/json"]["schema"])
        assert list(described["components"]["schemas"]["Verdict"]["properties"]) == list(found)

        for body, headers, status, said in [
            ({"answer": "Al"}, {}, 422, '"text"'),
            (ROW | {"answer": "a" * 20_000}, {}, 422, "limits.answer"),
            (b"{not json", {}, 400, "JSON"),
            (b"[" * 40_000, {}, 400, "JSON"),
            (b"", {"Content-Length": "50001"}, 413, "--max-bytes"),
            ([ROW] * 21, {}, 413, "--max-waiting"),
            (ROW, {"Host": "shop.example"}, 403, "Host"),
            (ROW, {"Origin": "https://shop.example"}, 403, "Origin"),
            (None, {}, 405, "POST"),
        ]:
            found = server.ask(body, **headers)
            assert (found[0], said in found[1]["error"]) == (status, True)

        names = ["Al", "Bo"] * 8
        with ThreadPoolExecutor(8) as clients:
            found = clients.map(lambda name: server.ask(ROW | {"answer": name})[1], names)
            assert [each["label"] for each in found] == ["VALIDATED", "REJECTED"] * 8


def test_a_full_queue_refuses_and_sigterm_finishes_what_was_begun(tmp_path):
    rules, cache = write("quick.yaml", QUICK), tmp_path / "cache"
    flags = "--rules", rules, "--max-waiting", 4, "--jobs", 2
    with serving(*flags, AVE_CACHE=str(cache)) as server, ThreadPoolExecutor() as client:
        first, second = server.workers
        first.kill()
        assert [each["label"] for each in server.ask([ROW] * 4)[1]] == ["VALIDATED"] * 4
        for each in server.workers:
            each.suspend()
        begun = client.submit(server.ask, [ROW] * 4)
        server.until_busy()
        assert server.ask(ROW)[0] == 503
        os.killpg(server.process.pid, signal.SIGTERM)
        os.killpg(server.process.pid, signal.SIGCONT)
        assert (begun.result()[0], len(begun.result()[1])) == (200, 4)
        out, err = server.process.communicate(timeout=60)
        assert (server.process.returncode, out, "mill" in err) == (0, "", False)
        assert not second.is_running()
    assert not any(each.is_file() for each in cache.rglob("*"))


def test_a_token_is_asked_for():
    with serving("--rules", write("quick.yaml", QUICK), AVE_TOKEN="sesame") as server:
        assert server.ask(path="/health")[0] == 200
        found = [server.ask(ROW, Authorization=f"Bearer {e}")[0] for e in ("", "open", "sesame")]
        assert found == [401, 401, 200]


@pytest.mark.parametrize("host", ["0.0.0.0", "::", ""])
def test_it_listens_beyond_this_machine_only_with_a_token(host, monkeypatch):
    monkeypatch.delenv("AVE_TOKEN", raising=False)
    ran = ave("serve", "--rules", "en", "--host", host)
    assert (ran.status, "AVE_TOKEN" in ran.err) == (2, True)
