import csv
import gzip
import io
import json
from pathlib import Path

import pytest
from lxml import etree
from support import ave, ave_process, corpus, verdicts, write

QUESTION, TEXT = "Who owns the café?", 'Zoë & Bo own it; "R&D" is < 5, they say.'
XML = """<ave>
<q id="1" lang="EN">
  <q_str>Who owns the café?</q_str>
  <a id="1" value="VALIDATED"><a_str>Zoë</a_str>
    <t_str doc="d">Zoë &amp; Bo own it; "R&amp;D" is &lt; 5, they say.</t_str></a>
  <a id="2" value="REJECTED"><a_str>Al</a_str><t_str>Al left.</t_str></a>
</q>
</ave>
"""
ROWS = [
    ["question", "answer", "text", "label"],
    [QUESTION, "Zoë", TEXT, "VALIDATED"],
    [QUESTION, "Al", "Al left.", "REJECTED"],
]
OBJECTS = [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]
EXPECTED = [["1", "1", *ROWS[1]], ["1", "2", *ROWS[2]]]


def delimited(rows=ROWS, separator=","):
    stream = io.StringIO()
    csv.writer(stream, delimiter=separator).writerows(rows)
    return stream.getvalue()


def baseline(source, *flags):
    return ave("validate", source, "--rules", "paper", "--method", "baseline", *flags)


def read(source, *flags):
    ran = baseline(source, "--format", "csv", *flags)
    assert ran.status == 0, ran.err
    fields = "question_id", "answer_id", "question", "answer", "text", "gold"
    return [[row[field] for field in fields] for row in csv.DictReader(io.StringIO(ran.out))]


FILES = {
    "clean.xml": XML,
    "unquoted.xml": XML.replace('="1"', "=1").replace('"EN"', "EN").replace('"d"', "a b/c"),
    "no root.xml": XML.replace("<ave>", "").replace("</ave>", ""),
    "latin-1.xml": ('<?xml version="1.0" encoding="ISO-8859-1"?>' + XML).encode("latin-1"),
    "utf-16.xml": ('<?xml version="1.0" encoding="UTF-16"?>' + XML).encode("utf-16"),
    "bom and crlf.xml": "\ufeff" + XML.replace("\n", "\r\n"),
    "doctype.xml": '<!DOCTYPE ave SYSTEM "a.dtd" [<!ENTITY b "Bo">]>' + XML.replace("Bo", "&b;"),
    "bare signs.xml": XML.replace("&amp;", "&").replace("&lt;", "<"),
    "html entities.xml": XML.replace("é", "&eacute;").replace("ë", "&#235;"),
    "markup.xml": XML.replace("Bo own ", '<b>Bo</b> <a href="x">own</a><br>'),
    "labels.xml": XML.replace("VALIDATED", "yes").replace("REJECTED", "No"),
    "clean.csv": delimited(),
    "semicolons.csv": "\ufeff" + delimited(separator=";"),
    "title.csv": "Answers, week 3\n\n" + delimited([*ROWS[:2], [], ["", "", "", ""], ROWS[2]]),
    "capitals.csv": delimited([["Question", " ANSWER", "Text ", "Label"], *ROWS[1:]]),
    "sep line.csv": "sep=;\n" + delimited(separator=";"),
    "quoted.tsv": delimited(separator="\t"),
    "unquoted.tsv": "\n".join(map("\t".join, ROWS)),
    "header of two lines.csv": delimited([[*ROWS[0], "notes\n(optional)"], *ROWS[1:]]),
    "array.json": json.dumps(OBJECTS, indent=2),
    "array on one line.txt": json.dumps(OBJECTS),
    "packed.csv.gz": gzip.compress(delimited().encode()),
    "packed.xml.gz": gzip.compress(XML.encode()),
    "ragas.csv": delimited([["user_input", "response", "retrieved_contexts", "label"], *ROWS[1:]]),
    "lines.jsonl": "\n\n".join(map(json.dumps, OBJECTS)),
}


@pytest.mark.parametrize("name", FILES)
def test_a_file_as_people_save_it_reads_like_the_clean_one(name):
    assert read(write(name, FILES[name])) == EXPECTED


@pytest.mark.parametrize("name", ["clean.xml", "clean.csv", "lines.jsonl"])
def test_standard_input_takes_every_format(name):
    flags = "--rules", "paper", "--format", "jsonl"
    rows = ave_process("rewrite", "-", *flags, input=FILES[name], encoding="utf-8").rows
    assert [row["hypothesis"] for row in rows] == ["Zoë owns the café.", "Al owns the café."]


def test_another_encoding_is_named_by_a_flag():
    path = write("c.csv", delimited().encode("cp1252"))
    assert "c.csv:2: this line is not UTF-8" in baseline(path).err
    assert read(path, "--encoding", "cp1252") == EXPECTED


def test_other_column_names_are_mapped_by_a_flag():
    path = write("c.csv", delimited([["Frage", "answer", "text", "label"], *ROWS[1:]]))
    assert "--column question=NAME" in baseline(path).err
    assert read(path, "--column", "question=Frage") == EXPECTED


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("c.xml", XML.replace('a id="2"', 'a id="1"'), 'c.xml:6: answer id "1" is repeated'),
        ("c.xml", XML + XML.replace("owns", "sold"), 'c.xml:12: question id "1" is repeated'),
        ("c.xml", XML.replace("<t_str>Al left.</t_str>", ""), "c.xml:6: this <a> has no <t_str>"),
        ("c.xml", XML.replace("REJECTED", "REJECT"), 'c.xml:6: unknown label "REJECT"'),
        ("c.xml", XML[:150], "broken XML"),
        ("c.xml", XML.encode("latin-1"), "c.xml:3: this line is not utf-8"),
        ("c.csv", "question,answer,text\nWho?,Al,Al left, they say\n", "c.csv:2: this row has 4"),
        ("c.csv", 'question,answer,text\nWho?,Al,"Al left\nWho?,Bo,Bo\n', "c.csv:2: a quoted cell"),
        ("c.csv", "question,answer,text\n", "there are no answers"),
        ("c.jsonl", FILES["lines.jsonl"][:-5], "c.jsonl:3: this line is not a JSON object"),
        ("c.json", FILES["array.json"][:-2], "c.json:13: the array has no closing ]"),
        (
            "c.json",
            '[\n{"question": "Who?", "answer": "Al"}]',
            'c.json:2: there is no field "text"',
        ),
        ("c.json", '{"version": "2", "data": []}', "`ave import`"),
        ("c.xml", XML.replace("say.</t_str>", "say."), "c.xml:5: broken XML: <t_str> from line 5"),
        ("c.csv.gz", FILES["packed.csv.gz"][:-20], "damaged or cut short"),
        ("c.data", b"PAR1\x15\x04\xff", "this is a Parquet file"),
        ("c.xls", b"\xd0\xcf\x11\xe0\xa1", "this is an old Office file"),
        ("c.csv", "<!DOCTYPE html><html>Not found", "this is a web page"),
        ("c.xlsx", b"PK\x03\x04", "damaged or cut short"),
    ],
)
def test_a_faulty_corpus_is_refused_with_its_line(name, content, message):
    ran = baseline(write(name, content))
    assert (ran.status, ran.out, message in ran.err) == (2, "", True), ran.err


def test_rows_of_one_question_compete_though_they_lie_apart():
    path = corpus(("Who won?", "Al", "a"), ("Who lost?", "Bo", "b"), ("Who won?", "Cy", "c"))
    rows = verdicts(path, "paper", "--method", "baseline")
    assert [row["question_id"] for row in rows] == ["1", "2", "1"]
    assert sorted([rows[0]["label"], rows[2]["label"]]) == ["SELECTED", "VALIDATED"]


def test_cells_that_a_spreadsheet_would_run_stay_text():
    path = corpus(("=1+1", "@SUM(A1)", "-2+3"))
    for ran in (
        baseline(path, "--format", "csv"),
        ave("rewrite", path, "--rules", "paper", "--unmatched"),
    ):
        cells = list(csv.reader(io.StringIO(ran.out)))[1]
        assert {"'=1+1", "'@SUM(A1)"} <= set(cells)
        assert not any(cell.startswith(tuple("=+-@")) for cell in cells)


def test_markup_in_a_text_stays_text_in_xml_output():
    text = "</t_str><q id='9'> & ]]>"
    assert baseline(corpus(("Who?", "<b>", text)), "--output", "out.xml").status == 0
    [answer] = etree.parse("out.xml").iter("a")
    assert (answer.get("value"), answer[0].text, answer[1].text) == ("SELECTED", "<b>", text)


def test_a_corpus_in_another_language_gets_a_message():
    ran = baseline(write("c.xml", XML.replace('"EN"', '"DE"')))
    assert "the corpus's language is DE" in ran.err


def test_each_question_goes_to_its_languages_rule_file():
    path = write("c.csv", "question,answer,text,lang\nWer kam?,Al,t,DE\nWho came?,Al,t,en\n")
    rows = ave("rewrite", path, "--rules", "en", "--rules", "de", "--format", "jsonl").rows
    assert [(row["hypothesis"], bool(row["rule"])) for row in rows] == [
        ("Al kam.", True),
        ("Al came.", True),
    ]


def test_import_pairs_each_answer_with_its_sentence():
    context = "Nansen crossed Greenland. He was born in 1861."
    asked = {"Who crossed Greenland?": "Nansen", "When was he born?": "1861"}
    qas = [
        {"question": question, "answers": [{"text": answer, "answer_start": context.index(answer)}]}
        for question, answer in asked.items()
    ]
    write("s.json", json.dumps({"data": [{"paragraphs": [{"context": context, "qas": qas}]}]}))
    assert ave("import", "s.json", "--language", "en", "--output", "c.xml").status == 0
    assert sorted(row[2:] for row in read("c.xml")) == [
        ["When was he born?", "1861", "He was born in 1861.", "VALIDATED"],
        ["When was he born?", "Nansen", "Nansen crossed Greenland.", "REJECTED"],
        ["Who crossed Greenland?", "1861", "He was born in 1861.", "REJECTED"],
        ["Who crossed Greenland?", "Nansen", "Nansen crossed Greenland.", "VALIDATED"],
    ]


def test_import_refuses_other_json_and_writes_nothing():
    ran = ave("import", write("s.json", '{"data": [{}]}'), "--output", "c.xml")
    assert (ran.status, "paragraphs" in ran.err, Path("c.xml").exists()) == (2, True, False)
