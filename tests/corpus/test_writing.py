"""What `validate` and `rewrite` write, and where."""

import csv
import gzip
import io
import json
from itertools import product
from pathlib import Path

import openpyxl
import pytest
from support import ave, corpus, write

from ave.analysis.records import normalised

BASELINE = "--rules", "paper", "--method", "baseline"
ROWS = [
    {"question": "Who won?", "answer": "Zoë", "text": [" Zoë won.\r\n", "Bo lost."], "label": "NO"},
    {"question": "Who won?", "answer": "NIL", "text": "-3 is _x0041_", "label": "YES"},
    {"question": "=1+1", "answer": "007", "text": "<r>&</r>"},
]


def jsonl(rows, name="c.jsonl"):
    return write(name, "".join(json.dumps(row) + "\n" for row in rows))


def judged(source, *flags):
    return ave("validate", source, *BASELINE, "--format", "jsonl", *flags).rows


@pytest.mark.parametrize("ending", ["jsonl", "json", "csv", "tsv", "xlsx", "xml", "CSV.gz"])
def test_every_format_that_holds_the_pairs_reads_back_with_the_true_gold(ending):
    assert ave("validate", jsonl(ROWS), *BASELINE, "-o", f"out.{ending}").status == 0
    again = judged(f"out.{ending}")
    assert [row["gold"] for row in again] == ["REJECTED", "VALIDATED", None]
    assert [row["text"] for row in again] == [row["text"] for row in ROWS]
    assert again == judged("c.jsonl")


def test_evidence_and_claims_follow_the_older_fields():
    path = corpus(("Who owns the mill?", "Al", ["Bo left.", " It rained.  Al owns the mill."]))
    flags = "--rules", "en", "--format"
    [record] = ave("validate", path, *flags, "json").json
    [row] = csv.DictReader(io.StringIO(ave("validate", path, *flags, "csv").out))
    newer = ["evidence", "claims", "sure", "abstains", "unchecked"]
    assert list(record)[10:17] == ["features", "text", *newer]
    assert list(row)[9:16] == ["text", "gold", *newer]
    best = {"passage": 1, "start": 13, "end": 30, "text": "Al owns the mill."}
    assert record["evidence"][0] == json.loads(row["evidence"])[0] == best | {"source": None}
    assert json.loads(row["claims"]) == record["claims"]


def test_an_abstention_is_counted_apart():
    path = corpus(("Who owns the mill?", "I don't know.", "Al owns the mill."))
    assert "0 accepted, 0 rejected, 1 abstained." in ave("validate", path, "--rules", "en").err


def test_only_a_hypothesis_that_a_person_wrote_reads_back_as_one():
    path = jsonl(
        [ROWS[0] | {"hypothesis": "Zoë came first."}, ROWS[2] | {"question": "Who owns it?"}]
    )
    ave("validate", path, *BASELINE, "-o", "out.csv")
    assert [(row["hypothesis"], bool(row["rule"])) for row in judged("out.csv")] == [
        ("Zoë came first.", False),
        ("007 owns it.", True),
    ]


def test_the_ending_chooses_the_format_unless_the_flag_does():
    path = jsonl(ROWS)
    for name, *flags in (["a.json"], ["a.tsv"], ["a.jsonl.gz"], ["a.parquet", "--format", "run"]):
        ave("validate", path, *BASELINE, "-o", name, *flags)
    ave("evaluate", path, *BASELINE, "-o", "scores.json")
    assert len(json.loads(Path("a.json").read_bytes())) == 3
    assert Path("a.tsv").read_bytes().startswith(b"question_id\tanswer_id\tlabel\t")
    assert gzip.decompress(Path("a.jsonl.gz").read_bytes()).count(b"\n") == 3
    assert Path("a.parquet").read_text().startswith("1 1 SELECTED")
    assert json.loads(Path("scores.json").read_bytes())["precision"] == 0.5


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("validate", "o.parquet"),
        ("validate", "o.xls"),
        ("validate", "o.md"),
        ("evaluate", "o.csv"),
        ("report", "o.pdf"),
    ],
)
def test_an_ending_that_names_a_format_we_do_not_write_is_refused(command, name):
    ran = ave(command, *BASELINE, "-o", name)
    assert (ran.status, f"writes no {name[1:]} file" in ran.err) == (2, True)
    assert not Path(name).exists()


def test_every_cell_of_text_in_a_workbook_is_text():
    ave("validate", jsonl(ROWS), *BASELINE, "-o", "out.xlsx")
    header, *_, last = openpyxl.load_workbook("out.xlsx").active.iter_rows()
    cells = {title.value: (c.value, c.data_type) for title, c in zip(header, last, strict=True)}
    assert [cells[name] for name in ("question_id", "question", "answer", "score")] == [
        ("2", "s"),
        ("=1+1", "s"),
        ("007", "s"),
        (1, "n"),
    ]


def test_a_text_too_long_for_one_cell_reads_back_whole():
    text = " ".join(f"😀{number}" for number in range(9000))
    flags = "--rules", write("r.yaml", "extends: paper\nlimits: {text: 99000}"), *BASELINE[2:]
    ave("validate", corpus(("Who?", "Al", text)), *flags, "-o", "out.xlsx")
    assert ave("validate", "out.xlsx", *flags, "--format", "json").json[0]["text"] == text


def test_a_sheet_of_hypotheses_can_be_a_workbook():
    path = corpus(("Name a café.", "Zoë's", "t"))
    ave("rewrite", path, "--rules", "paper", "--unmatched", "-o", "sheet.xlsx")
    book = openpyxl.load_workbook("sheet.xlsx")
    assert [cell.value for cell in book.active[2]] == ["1", "1", "Name a café.", "Zoë's", None]
    book.active["E2"] = "Zoë's is a café."
    book.save("sheet.xlsx")
    assert judged(path, "--hypotheses", "sheet.xlsx")[0]["hypothesis"] == "Zoë's is a café."


def test_a_sheet_has_an_encoding_of_its_own():
    path = write("c.csv", "question,answer,text\nWho?,Zoë,t")
    sheet = write("s.csv", "question_id,answer_id,hypothesis\n1,1,Zoë won.".encode("cp1252"))
    flags = ["--hypotheses", sheet]
    assert "--hypotheses-encoding cp1252" in ave("validate", path, *BASELINE, *flags).err
    [row] = judged(path, *flags, "--hypotheses-encoding", "cp1252")
    assert (row["answer"], row["hypothesis"]) == ("Zoë", "Zoë won.")


def test_kept_columns_follow_ours_and_never_replace_one():
    path = jsonl([ROWS[0] | {"trace": {"ids": [1, 2.5]}, "score": 9}, ROWS[1]])
    flags = "--keep", "trace", "--keep", "score"
    assert [list(row.items())[-2:] for row in judged(path, *flags)] == [
        [("trace", {"ids": [1, 2.5]}), ("kept_score", 9)],
        [("trace", None), ("kept_score", None)],
    ]
    table = ave("validate", path, *BASELINE, *flags, "--format", "csv").out
    assert [row[-2:] for row in csv.reader(io.StringIO(table))] == [
        ["trace", "kept_score"],
        ['{"ids": [1, 2.5]}', "9"],
        ["", ""],
    ]


@pytest.mark.parametrize(
    "content",
    [
        "question,answer,text,trace\nWho?,Al,t,a1",
        '{"question": "Who?", "answer": "Al", "text": "t", "trace": "a1"}',
        '<q trace="a1"><q_str>Who?</q_str><a><a_str>Al</a_str><t_str>t</t_str></a></q>',
    ],
)
def test_a_column_to_keep_must_be_there(content):
    assert judged(write("c", content), "--keep", "Trace")[0]["Trace"] == "a1"
    ran = ave("validate", "c", *BASELINE, "--keep", "trase")
    assert (ran.status, 'did you mean "trace"?' in ran.err) == (2, True)


@pytest.mark.parametrize(("share", "status"), [(0.5, 0), (0.51, 1)])
def test_fail_under_counts_questions_and_the_output_is_written_either_way(share, status):
    path = corpus(("Who won?", "Al", "t"), ("Who won?", "Bo", "t"), ("Who lost?", "NIL", "t"))
    flags = "--rules", "paper", "--threshold", 0, "--format", "run"
    ran = ave("validate", path, *flags, "--fail-under", share, "--per", "question")
    assert (ran.status, ran.out.count("\n")) == (status, 3)
    assert ran.err.splitlines()[-1].startswith(
        "Answers: 2 accepted, 1 rejected. Questions with an accepted answer: 1 of 2 (50.0%)."
    )


@pytest.mark.parametrize("share", [80, "nan"])
def test_fail_under_takes_a_share(share):
    assert "from 0 to 1" in ave("validate", *BASELINE, "--fail-under", share).err


def test_a_dash_is_standard_output():
    ran = ave("validate", jsonl(ROWS), *BASELINE, "-o", "-")
    assert ("Who won?" in ran.out, Path("-").exists()) == (True, False)


def test_a_read_only_output_and_a_loop_of_links_are_refused():
    write("kept.csv", "earlier").chmod(0o444)
    Path("loop.csv").symlink_to("loop.csv")
    assert "read-only" in ave("validate", *BASELINE, "-o", "kept.csv").err
    assert Path("kept.csv").read_text() == "earlier"
    for arguments in (["-o", "loop.csv"], ["loop.csv"], ["--weights", "loop.csv"]):
        ran = ave("validate", *BASELINE, *arguments)
        assert (ran.status, "loop.csv" in ran.err) == (2, True)


def test_help_gives_no_switch_a_value():
    shown = ave("validate", "--help").out
    assert ("--no-cache" in shown, "bool" in shown.lower()) == (True, False)


ODD = [*"\0\x01\x0b\x1a\x1c\x7f\ufeff\uffff\u2028\ud83d\r\n\t\"',;|=#%<&\\[", "]]>", "_x0000_"]


@pytest.mark.parametrize("ending", ["jsonl", "json", "csv", "tsv", "xlsx", "xml", "run"])
def test_whatever_is_written_reads_back_with_the_same_words(ending):
    def words(rows):
        fields = "question_id", "question", "answer", "text"
        return [[normalised(row[field]) for field in fields] for row in rows]

    shapes = "{0}a{1}", "a{0}b{1}", "a{1}{0}", "a{1}\n{0}b"
    cells = [shape.format(odd, n) for n, (odd, shape) in enumerate(product(ODD, shapes))]
    fields = "question_id", "question", "answer", "text"
    path = jsonl([dict.fromkeys(fields, cell) | {"label": "YES"} for cell in cells])
    assert ave("validate", path, *BASELINE, "-o", f"out.{ending}").status == 0
    if ending == "run":
        assert ave("evaluate", path, "--run", "out.run", "--format", "json").json["recall"] == 1
    else:
        assert words(judged(f"out.{ending}")) == words(judged(path))


@pytest.mark.parametrize("ending", ["jsonl", "csv", "tsv", "xlsx"])
def test_whatever_rewrite_writes_reads_back_as_a_sheet(ending):
    rows = [ROWS[2] | {"question_id": f"a{odd}{n}"} for n, odd in enumerate(ODD)]
    ave("rewrite", jsonl(rows), "--rules", "paper", "-o", f"sheet.{ending}")
    assert all(
        row["written_hypothesis"] for row in judged("c.jsonl", "--hypotheses", f"sheet.{ending}")
    )
