"""Fetching a spaCy pipeline from conda-forge into the user's cache."""

import asyncio
import hashlib
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from ave.analysis.cache import cache_folder
from ave.analysis.locate import SPACY_SERIES, fetched_folder, find_pipeline, is_pipeline_name
from ave.errors import AveError
from ave.observer import Observer

_TIMEOUT_SECONDS = 60


def ensure_pipeline(parser: str, observer: Observer) -> Path:
    """The pipeline's folder, fetched first if this machine does not have it."""
    if folder := find_pipeline(parser):
        return folder
    if is_pipeline_name(parser):
        observer.inform(f"Fetching the spaCy pipeline {parser} from conda-forge, once.")
        install(parser, *_look_up(parser), observer)
    if folder := find_pipeline(parser):
        return folder
    raise AveError(f"{parser} holds no spaCy pipeline (there is no config.cfg in it)")


def install(name: str, url: str, sha256: bytes, size: int, observer: Observer) -> None:
    """Unpack a conda package into the cache, where it appears only when it is whole."""
    from rattler.package_streaming import extract

    target = fetched_folder(name)
    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=target.parent, prefix=".download-") as scratch:
        archive, unpacked = Path(scratch, "package.conda"), Path(scratch, "unpacked")
        try:
            digest = _download(url, archive, size, observer)
        except (OSError, HTTPException) as error:
            raise _unavailable(name, f"the download failed ({error})") from error
        if digest != sha256:
            raise _unavailable(name, "the download was cut short or does not match its checksum")
        try:
            extract(archive, unpacked)
        except Exception as error:  # rattler's errors share no base class
            raise _unavailable(name, f"it could not be unpacked ({error})") from error
        try:
            (unpacked / "site-packages" / name).rename(target)
        except OSError as error:
            if not find_pipeline(name):  # Otherwise another run got there first.
                raise _unavailable(name, f"{target} could not be written ({error})") from error


def _look_up(name: str) -> tuple[str, bytes, int]:
    from rattler import Gateway

    package = f"spacy-model-{name} {SPACY_SERIES}.*"
    try:
        gateway = Gateway(cache_dir=cache_folder() / "channels")
        query = gateway.query(["conda-forge"], ["noarch"], [package], recursive=False)
        channels = asyncio.run(asyncio.wait_for(query, _TIMEOUT_SECONDS))
    except Exception as error:  # rattler's errors share no base class
        raise _unavailable(name, "conda-forge could not be reached") from error
    records = [record for channel in channels for record in channel if record.sha256]
    if not records:
        raise _unavailable(name, "conda-forge has no pipeline of that name")
    newest = max(records, key=lambda record: (record.version, record.build_number))
    return newest.url, newest.sha256 or b"", newest.size or 0


def _download(url: str, archive: Path, size: int, observer: Observer) -> bytes:
    digest = hashlib.sha256()
    with (
        urlopen(url, timeout=_TIMEOUT_SECONDS) as response,
        archive.open("wb") as file,
        observer.task("Downloading", size) as advance,
    ):
        while block := response.read(1 << 16):
            file.write(block)
            digest.update(block)
            advance(len(block))
    return digest.digest()


def _unavailable(name: str, cause: str) -> AveError:
    return AveError(
        f"the spaCy pipeline {name} is not installed, and {cause}. When online, run `ave fetch` "
        f"with the same --rules, or `python -m spacy download {name}`; or set `parser` in the "
        "rule file to a folder that holds the pipeline"
    )
