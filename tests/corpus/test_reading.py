"""Nothing that a file holds is lost, changed or joined in silence."""

import datetime
import json
import zipfile
from dataclasses import replace

import numpy
import openpyxl
import pytest
from support import ave, corpus, verdicts, write

from ave import AveError, AveWarning
from ave.analysis.records import normalised
from ave.config.loading import load_rules
from ave.corpus.mappings import pair_from_mapping
from ave.corpus.options import ReadOptions
from ave.corpus.reading import read_pairs
from ave.corpus.spool import Corpus
from ave.hypothesis.capitals import in_usual_case
from ave.language.table import read_table

pytestmark = pytest.mark.filterwarnings("error::ave.errors.AveWarning")
RULES = load_rules("paper").settings
OPTIONS = ReadOptions(RULES.input, RULES.limits)
TSV, CSV = "question\tanswer\ttext\n", "question,answer,text\n"


def pairs(name, content=None, options=OPTIONS):
    if content is not None:
        write(name, content)
    return list(Corpus(name, read_pairs(name, options)))


def texts(name, content=None):
    return [pair.given_text for pair in pairs(name, content)]


def xml(*bodies):
    shape = "<q><q_str>Who {}?</q_str>\n<a><a_str>Al</a_str><t_str>{}</t_str></a></q>\n"
    return "".join(shape.format(*each) for each in enumerate(bodies))


def workbook(*sheets):
    book = openpyxl.Workbook(write_only=True)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save("c.xlsx")
    return "c.xlsx"


@pytest.mark.parametrize(
    "given",
    [
        ['"Go on, said Al.', "Bo left.", 'Cy said: stop."', "Di won."],
        ['"Go on, said Al.', "Bo left."],
        ['"Go on, said Al.', '"Stop" is a word.', '"Why not'],
    ],
)
def test_a_quote_in_a_plain_tsv_is_part_of_its_text(given):
    assert texts("c.tsv", TSV + "".join(f"Who?\tAl\t{text}\n" for text in given)) == given


def test_quotes_in_two_cells_of_a_plain_tsv_do_not_join_them():
    [pair] = pairs("c.tsv", TSV + 'Who?\t"Al\tThey cried Al"\n')
    assert (pair.answer, pair.text) == ('"Al', 'They cried Al"')


def test_a_quoted_tsv_cell_may_hold_line_breaks_and_tabs():
    found = pairs("c.tsv", TSV + 'Who?\tAl\t"Al won.\n\nBo\tlost."\nWho?\tBo\tBo lost.\n')
    assert [(p.text, p.line) for p in found] == [("Al won.\n\nBo\tlost.", 2), ("Bo lost.", 5)]


def test_a_csv_cell_that_runs_over_whole_rows_gets_a_note():
    with pytest.warns(AveWarning, match="c.csv:2: a quoted cell runs on to line 4"):
        pairs("c.csv", CSV + 'Who?,Al,"Go on\nWho?,Bo,Bo left\nWho?,Cy,Stop"\n')
    assert len(pairs("c.csv", CSV + 'Who?,Al,"Al won\nBo, Cy, and Di lost"\n')) == 1


@pytest.mark.parametrize("row", ["Al,At noon, Al won", "Al,Al won 2,000 times", "Al, Jr,Al won"])
def test_a_comma_that_pushes_words_into_an_unused_column_gets_a_note(row):
    header = "question,answer,text,remark\n"
    with pytest.warns(AveWarning, match="c.csv:2: a cell ends at"):
        pairs("c.csv", f"{header}Who?,{row}\n")
    assert texts("c.csv", f'{header}Who?,Al,"At noon, Al won",checked\n') == ["At noon, Al won"]


@pytest.mark.parametrize(("start", "end"), [("<?", "?>"), ("<!--", "-->"), ("<![CDATA[", "]]>")])
def test_what_opens_in_one_xml_text_does_not_swallow_the_next(start, end):
    given = [f"It starts with {start} here.", "Bo left.", f"It ends with {end} here."]
    assert texts("c.xml", xml(*given)) == given


@pytest.mark.parametrize(
    ("marked", "plain"),
    [
        ("<h2>Tea</h2>It grows<table><tr><td>12<td>34</table>", "Tea It grows 12 34"),
        ("10<sup>9</sup> m<sup>&minus;2</sup> on the 1<sup>st</sup>", "10⁹ m⁻² on the 1st"),
        ("2<sup>1.5</sup> of CO<sub>2</sub>, 101<sub>2</sub>", "2^1.5 of CO2, 101₂"),
        ("<b>Al</b>ice, <name>Bo</name>'s <x>a</x><x>b</x>", "Alice, Bo's a b"),
        ("Use Vec<u8> or Set<A> in <?php x ?>", "Use Vec<u8> or Set<A> in <?php x ?>"),
        ("<q>Go</q><!-- aside --> <![CDATA[a</t_str>&amp;<b>]]>", "Go a</t_str>&amp;<b>"),
    ],
)
def test_markup_leaves_the_words_as_a_reader_sees_them(marked, plain):
    assert texts("c.xml", xml(marked)) == [plain]


def test_a_question_that_is_commented_out_is_passed_over_and_lines_are_kept():
    [one, two] = pairs("c.xml", f"<!--\n{xml('gone')}-->\n" + xml("a\n<b\n>b</b>", "c"))
    assert [(one.text, one.line), (two.text, two.line)] == [("a\nb", 6), ("c", 10)]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("c.csv", CSV + 'Who?,Al,"' + "word\n" * 100 + '"\n'),
        ("c.tsv", TSV + 'Who?\t"' + "word\n" * 100 + '"\tt\n'),
        ("c.xml", "\n" + xml("word " * 50)),
        ("c.json", "[\n" + json.dumps({"question": "?", "text": ["word"] * 50}, indent=1) + "]"),
    ],
)
def test_the_limit_on_a_record_counts_all_of_its_lines(name, content):
    options = replace(OPTIONS, limits=RULES.limits.model_copy(update={"record": 200}))
    with pytest.raises(AveError, match=f"{name}:2: this record is longer than limits.record"):
        pairs(name, content, options)


def test_a_long_array_is_read_piece_by_piece_with_true_lines():
    rows = [{"question": "Who?", "answer": n, "text": "é" * (n % 300)} for n in range(2000)]
    found = pairs("c.json", json.dumps(rows, indent=1).replace("\n", "\r\n"))
    assert [(p.answer, len(p.text), p.line) for p in found] == [
        (str(n), n % 300, 2 + 5 * n) for n in range(2000)
    ]


PASSAGES = [" Al's won.\n", "", 'Bo said "no".']


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("c.jsonl", json.dumps({"question": "Who?", "answer": "Al", "text": PASSAGES})),
        ("c.xml", xml("</t_str><t_str>".join(PASSAGES))),
        ("c.tsv", f"{TSV}Who?\tAl\t{json.dumps(PASSAGES)}"),
        ("pandas list.tsv", f"{TSV}Who?\tAl\t{PASSAGES}"),
        ("pandas array.tsv", f"{TSV}Who?\tAl\t{numpy.array(PASSAGES)}"),
    ],
)
def test_each_passage_is_kept_exactly_as_given(name, content):
    [pair] = pairs(name, content)
    assert list(pair.passages) == PASSAGES
    assert pair.text == ' Al\'s won.\n\n\n\n\nBo said "no".'


@pytest.mark.parametrize("text", ["[1]", "[sic] Al won [2]", "['Tis true]"])
def test_a_text_in_brackets_is_no_list(text):
    assert texts("c.tsv", f"{TSV}Who?\tAl\t{text}") == [text]


def test_our_own_names_come_before_those_of_other_tools():
    rows = [
        {"input": "Who?", "actualOutput": "Al", "context": ["ideal"], "retrieval_context": ["a"]},
        {"input": "Who?", "actual_output": "Al", "context": ["b"], "retrieval_context": None},
        {"question": "Who?", "response": "Al", "retrieved_contexts": ["other"], "text": " c"},
    ]
    assert texts("c.json", json.dumps(rows)) == [["a"], ["b"], " c"]


def test_a_workbook_is_read_from_the_sheet_and_the_row_that_hold_the_header():
    rows = [["Week 3"], [], ["Question", "Answer", "Text", "Label"], ["When?", 1898, "t", True]]
    found = pairs(workbook([["Read me"]], [*rows, [], ["How much?", 0.1 + 0.2, '["a", "b"]', 0]]))
    assert [(p.answer, p.given_text, p.gold, p.line) for p in found] == [
        ("1898", "t", "VALIDATED", 4),
        ("0.3", ["a", "b"], "REJECTED", 6),
    ]


def test_a_date_cell_and_an_unread_sheet_get_notes():
    rows = [["question", "answer", "text"], ["When?", datetime.date(1914, 8, 15), "t"]]
    with pytest.warns(AveWarning) as notes:
        assert pairs(workbook(rows, rows))[0].answer == "1914-08-15"
    assert ["only the sheet" in str(notes[0].message), "c.xlsx:2" in str(notes[1].message)] == [
        1,
        1,
    ]


@pytest.mark.parametrize(
    ("part", "size", "message"),
    [("word/document.xml", 1, "a Word document"), ("xl/workbook.xml", 21 << 20, "limits.record")],
)
def test_a_zip_that_is_no_sound_workbook_is_refused_by_name(part, size, message):
    with zipfile.ZipFile("c.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(part, b" " * size)
    with pytest.raises(AveError, match=message):
        pairs("c.xlsx")


@pytest.mark.parametrize(
    ("answer", "read"), [(1975, "1975"), (numpy.int64(7), "7"), (None, ""), (float("nan"), "")]
)
def test_a_mappings_values_are_taken_as_in_a_corpus(answer, read):
    row = {"user_input": "When?", "answer": answer, "text": numpy.array([" a", "b"]), 5: object()}
    pair = pair_from_mapping(row, OPTIONS)
    assert (pair.question, pair.answer, pair.passages) == ("When?", read, (" a", "b"))


@pytest.mark.parametrize(
    "row", ["Who?", {"question": "Who?"}, {"question": "Who?", "answer": ["Al"], "text": "t"}]
)
def test_a_mapping_of_another_shape_is_a_type_error_of_ours(row):
    with pytest.raises(TypeError, match="row 3: ") as caught:
        pair_from_mapping(row, OPTIONS, 3)
    assert isinstance(caught.value, AveError)


@pytest.mark.parametrize("mark", "\u200e\u200f\u202a\u2060\u2066\u200d\u061c")
def test_an_invisible_mark_is_no_part_of_a_word(mark):
    assert normalised(f"{mark}Who w{mark}on?{mark}") == "Who won?"


def test_a_joiner_stays_where_the_spelling_needs_it():
    assert normalised("می\u200cرود") == "می\u200cرود"


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("WHEN DID THE EU FINE MCKAY'S BANK?", "When did the EU fine McKay's bank?"),
        ("WHO IS ANNA?", "Who is Anna?"),
        ("Who runs NASA?", "Who runs NASA?"),
        ("DNA和RNA是什么？", "DNA和RNA是什么？"),
    ],
)
def test_a_question_in_capitals_is_spelled_as_its_text_is(typed, read):
    text = "The EU fined McKay's Bank. Anna left the bank."
    assert in_usual_case(typed, text) == read


@pytest.mark.parametrize("content", ["question,answer,text\nWho?,Al,t\0\n", '\n{"text": "t\0"}'])
def test_a_nul_is_named_and_not_taken_for_a_code_page(content):
    ran = ave("validate", write("c.txt", content), "--rules", "paper")
    assert (ran.status, "c.txt:2: this line holds a NUL" in ran.err) == (2, True)


def test_a_thesaurus_may_be_saved_by_a_spreadsheet():
    table = read_table(str(write("t.tsv", 'mill\t"works, plant"\r\n\t\r\n\tshed\r\n')))
    assert table.rows["mill"] == "works, plant"
    assert list(table.dead_rows()) == [
        "t.tsv:3: this row is not used, since its first column is empty"
    ]


def test_a_date_that_a_spreadsheet_respelled_is_not_taken_for_a_phone_number():
    answers = "07.05.1932", "07-05-1932", "08.05.1932"
    path = corpus(*(("When did it open?", each, "It opened on 1932-05-07.") for each in answers))
    assert [row["label"] != "REJECTED" for row in verdicts(path)] == [True, True, False]
