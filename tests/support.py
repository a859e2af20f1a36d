"""Running `ave` as a user does, and writing its files."""

import io
import json
import signal
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

import pytest
from typer.main import get_command

from ave import AveError
from ave.cli.commands import app
from ave.config.bundled import bundled_names
from ave.neural.files import has_extra

ROOT = Path(__file__).resolve().parent.parent
EXAMPLES = ROOT / "examples" / "en.xml"
AVE = [sys.executable, "-m", "ave"]
COMMAND = get_command(app)  # Built once: it takes as long as a small run.
CURIE = (
    "When did Curie discover radium?",
    "1898",
    "Curie discovered radium in Paris in 1898.",
)
PLAIN_RULES = [name for name in bundled_names("rules") if "-" not in name]
needs_extra = pytest.mark.skipif(not has_extra(), reason='needs `pip install ".[neural]"`')


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)

    @property
    def rows(self):
        assert self.status == 0, self.err
        return [json.loads(line) for line in self.out.split("\n") if line]


def ave(*arguments):
    """In this process, so that the parser is loaded only once."""
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err):
        try:
            COMMAND(list(map(str, arguments)), prog_name="ave")
        except SystemExit as end:
            status = end.code
        except AveError as error:
            status = 2
            err.write(str(error))
    return Ran(status, out.getvalue(), err.getvalue())


def ave_process(*arguments, **options):
    done = subprocess.run(
        [*AVE, *map(str, arguments)], capture_output=True, text=True, timeout=300, **options
    )
    assert "Traceback" not in done.stderr
    return Ran(done.returncode, done.stdout, done.stderr)


def write(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def corpus(*rows, name="corpus.jsonl"):
    """Each row is (question, answer, text), and perhaps a label."""
    fields = ("question", "answer", "text", "label")
    return write(name, "".join(json.dumps(dict(zip(fields, r, strict=False))) + "\n" for r in rows))


def verdicts(source=EXAMPLES, rules="en", *flags):
    return ave("validate", source, "--rules", rules, "--format", "jsonl", *flags).rows


def verdict(question, answer, text, rules="en", *flags):
    return verdicts(corpus((question, answer, text)), rules, "--all-features", *flags)[0]


def assert_only_the_first_answers_pass(cases, rules="en"):
    """Each case is a question, a text, an answer that it supports, and one that it does not."""
    rows = [(question, answer, text) for question, text, *answers in cases for answer in answers]
    labels = (row["label"] != "REJECTED" for row in verdicts(corpus(*rows), rules))
    accepted = [row for row, is_accepted in zip(rows, labels, strict=True) if is_accepted]
    assert accepted == rows[::2], set(accepted) ^ set(rows[::2])


def explained(question, answer, text, rules="en", *flags):
    pair = ("--question", question, "--answer", answer, "--text", text)
    return ave("explain", "--rules", rules, *pair, "--format", "json", *flags).json[0]


def hear_interrupts():
    """Tests that a shell starts in the background would pass their deafness on."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
