"""Fetching a pipeline, from a channel that the test serves itself."""

import asyncio
import hashlib
import io
import json
import tarfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from types import SimpleNamespace

import pytest

from ave import AveError
from ave.analysis.fetch import ensure_pipeline
from ave.observer import Observer

NAME = "xx_core_test_sm"
FILE = f"spacy-model-{NAME}-3.8.0-0.tar.bz2"


def package():
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode="w:bz2") as archive:
        archive.addfile(tarfile.TarInfo(f"site-packages/{NAME}/inner/config.cfg"))
    return stream.getvalue()


@pytest.fixture
def channel(tmp_path, monkeypatch):
    """`replies` are the first answers to the download, each a status and the bytes sent."""
    whole = package()
    state = SimpleNamespace(whole=whole, replies=[], depends=["python", "spacy 3.8.*"])

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            status, body, length = 404, b"", 0
            if self.path == "/conda-forge/noarch/repodata.json":
                record = {"name": f"spacy-model-{NAME}", "version": "3.8.0", "build": "0"}
                record |= {"build_number": 0, "subdir": "noarch", "depends": state.depends}
                record |= {"sha256": hashlib.sha256(whole).hexdigest(), "size": len(whole)}
                body = json.dumps({"packages": {FILE: record}}).encode()
                status, length = 200, len(body)
            elif self.path.endswith(FILE):
                status, body = state.replies.pop(0) if state.replies else (200, whole)
                length = len(whole) if status == 200 else 0
            self.send_response(status)
            self.send_header("Content-Length", str(length))
            self.end_headers()
            self.wfile.write(body if self.command == "GET" else b"")

        do_HEAD = do_GET

        def log_message(self, *arguments):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        state.address = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setenv("AVE_CACHE", str(tmp_path))
        monkeypatch.setenv("CONDA_CHANNEL_ALIAS", state.address)
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.setenv(name, "127.0.0.1")
        yield state
        server.shutdown()


def fetched(name=NAME):
    return (ensure_pipeline(name, Observer()) / "config.cfg").is_file()


def test_a_busy_server_and_a_broken_transfer_are_tried_again(channel):
    channel.replies = [(503, b""), (200, channel.whole[:20])]
    assert (fetched(), channel.replies) == (True, [])


def test_the_first_fetch_works_inside_a_running_event_loop(channel):
    async def cell():
        return fetched()

    assert asyncio.run(cell())


def test_a_mirror_in_the_users_settings_is_used(channel, tmp_path, monkeypatch):
    settings = tmp_path / "settings" / "rattler" / "config.toml"
    settings.parent.mkdir(parents=True)
    gone, mirror = f"{channel.address}/gone", f"{channel.address}/conda-forge"
    settings.write_text(f'[mirrors]\n"{gone}/conda-forge" = ["{mirror}"]\n')
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "settings"))
    monkeypatch.setenv("CONDA_CHANNEL_ALIAS", gone)
    assert fetched()


def test_an_altered_download_leaves_no_pipeline(channel, tmp_path):
    channel.replies = [(200, channel.whole[::-1])] * 3
    with pytest.raises(AveError, match="does not match its checksum"):
        fetched()
    assert list((tmp_path / "pipelines").iterdir()) == []


def test_a_refusal_is_given_as_the_cause(channel):
    channel.replies = [(403, b"")] * 3
    with pytest.raises(AveError, match=f"403.*python -m spacy download {NAME}"):
        fetched()


def test_a_channel_that_is_not_there_is_told_from_a_pipeline_that_is_not(channel, monkeypatch):
    with pytest.raises(AveError, match="conda-forge has none of that name"):
        fetched("xx_core_other_sm")
    monkeypatch.setenv("CONDA_CHANNEL_ALIAS", f"{channel.address}/gone")
    with pytest.raises(AveError, match=r"conda-forge could not be read \(.*/gone"):
        fetched()


def test_a_package_that_the_pipeline_needs_is_named(channel):
    channel.depends += ["absent-segmenter >=1.0"]
    with pytest.raises(
        AveError, match="needs absent-segmenter; run `pip install absent-segmenter`"
    ):
        fetched()
