import os
import resource
import shlex
import signal
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest
from support import AVE, CURIE, ave, ave_process, corpus, hear_interrupts, write

BASELINE = "--rules", "paper", "--method", "baseline"


def long_corpus(size):
    return corpus(*((f"Who won race {n}?", "Ann", f"Ann won race {n}. " * 9) for n in range(size)))


def left_behind():
    return {path.name: path.read_text()[:20] for path in Path().iterdir() if "out" in path.name}


@contextmanager
def long_run(jobs):
    """A run that is known to be at work, and the processes that do it."""
    write("out.csv", "earlier")
    flags = "--rules", "paper", "--no-cache", "--jobs", str(jobs), "--output", "out.csv"
    command = [*AVE, "validate", long_corpus(20_000), *flags]
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=hear_interrupts,
    ) as run:
        try:
            parent, busy = psutil.Process(run.pid), []
            while len(busy) < jobs:
                time.sleep(0.1)
                assert run.poll() is None
                processes = parent.children() if jobs > 1 else [parent]
                busy = [each for each in processes if each.memory_info().rss > 150e6]
            yield run, busy
        finally:
            run.kill()


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_ends_cleanly_and_keeps_the_earlier_output(jobs):
    with long_run(jobs) as (run, busy):
        os.killpg(run.pid, signal.SIGINT)
        messages = run.communicate(timeout=60)[1]
    assert (run.returncode, "Traceback" in messages) == (130, False)
    assert left_behind() == {"out.csv": "earlier"}
    assert not any(each.is_running() for each in busy)


def test_a_killed_worker_ends_the_run_with_a_message():
    with long_run(2) as (run, busy):
        busy[0].kill()
        messages = run.communicate(timeout=60)[1]
    assert (run.returncode, "a worker was killed" in messages) == (2, True)
    assert ("Traceback" in messages, left_behind()) == (False, {"out.csv": "earlier"})


def test_a_full_disk_keeps_the_earlier_output():
    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

    write("out.csv", "earlier")
    ran = ave_process("validate", *BASELINE, "--output", "out.csv", preexec_fn=small_disk)
    assert (ran.status, "could not be written" in ran.err) == (2, True)
    assert left_behind() == {"out.csv": "earlier"}


@pytest.mark.parametrize(
    "arguments",
    [
        ["validate", "corpus.jsonl", *BASELINE],
        ["validate", "corpus.jsonl", *BASELINE, "--output", "/dev/stdout"],
        ["evaluate", *BASELINE],
        ["check", "paper"],
        ["--help"],
    ],
)
def test_a_closed_pipe_ends_the_run_in_silence(arguments):
    long_corpus(1000)
    reading_end, writing_end = os.pipe()
    os.close(reading_end)
    ran = subprocess.run([*AVE, *arguments], stdout=writing_end, stderr=subprocess.PIPE)
    os.close(writing_end)
    assert (ran.stderr, ran.returncode) == (b"", 141)


@pytest.mark.parametrize("target", ["corpus.jsonl", "link.jsonl", "r.yaml"])
def test_output_may_not_overwrite_an_input(target):
    Path("link.jsonl").symlink_to(corpus(CURIE))
    rules = write("r.yaml", "extends: paper")
    before = Path(target).read_bytes()
    ran = ave("validate", "corpus.jsonl", "--rules", rules, "--output", target)
    assert (ran.status, Path(target).read_bytes()) == (2, before)


def test_offline_with_no_pipeline_the_message_says_what_to_install(monkeypatch):
    def offline(*arguments, **options):
        raise OSError("network is unreachable")

    monkeypatch.setattr("rattler.Gateway", offline)
    rules = write("r.yaml", "extends: paper\nparser: en_core_web_absent")
    ran = ave("validate", "--rules", rules)
    assert (ran.status, "spacy download en_core_web_absent" in ran.err) == (2, True)


def shell(script):
    """`script` with $AVE for the command, on rules that load no parser."""
    write("c.csv", "question,answer,text\nWho?,Al,t\n")
    write("r.yaml", "language: en\nmethod: baseline")
    environment = os.environ | {"AVE": f"{shlex.join(AVE)} validate --rules r.yaml"}
    ran = subprocess.run(["sh", "-c", f'eval "{script}"'], env=environment, capture_output=True)
    assert b"Traceback" not in ran.stderr
    return ran


def test_a_file_that_the_shell_opened_is_added_to():
    log = write("log", "earlier\n")
    shell("$AVE c.csv --format run -o /dev/stdout >> log")
    assert log.read_text() == "earlier\n1 1 SELECTED 1\n"


def test_output_may_not_overwrite_standard_input():
    assert shell("$AVE - -o c.csv < c.csv").returncode == 2
    assert Path("c.csv").read_text().endswith("Who?,Al,t\n")


def test_a_closed_stream_is_a_fault_only_where_it_is_needed():
    assert b"the output is closed" in shell("$AVE c.csv >&-").stderr
    assert shell("$AVE c.csv -o out.run <&- >&- 2>&-").returncode == 0
    assert Path("out.run").read_text() == "1 1 SELECTED 1\n"


@pytest.mark.parametrize("library", ["typer", "pydantic"])
@pytest.mark.parametrize(
    "loading",
    [
        "try: signal.raise_signal(2)\nexcept BaseException: raise ImportError",  # As numpy does.
        "exec('signal.raise_signal(2)')",  # As in the making of a dataclass.
    ],
)
def test_ctrl_c_while_a_library_loads_ends_in_silence(library, loading):
    write(f"{library}.py", f"import signal\n{loading}")
    ran = ave_process("validate", *BASELINE, preexec_fn=hear_interrupts)
    assert (ran.status, ran.err) == (130, "")
