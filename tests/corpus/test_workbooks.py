"""A workbook is read as a spreadsheet shows it."""

import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook
from support import ave, write

from ave.corpus.number_format import formatted

BASELINE = "--rules", "paper", "--method", "baseline"
HEADER = ["question", "answer", "text"]
ACCOUNTING = r'_("$"* #,##0.00_);_("$"* \(#,##0.00\);_("$"* "-"??_);_(@_)'
PHONE = r"[<=9999999]###\-####;\(###\)\ ###\-####"


def saved(rows, *merges, **formats):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    for area in merges:
        book.active.merge_cells(area)
    for cell, code in formats.items():
        book.active[cell].number_format = code
    book.save("c.xlsx")
    return "c.xlsx"


def read(path, *fields, flags=BASELINE):
    rows = ave("validate", path, *flags, "--format", "jsonl").rows
    return [tuple(row[field] for field in fields) for row in rows]


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (-2e-5, "General", "-0.00002"),
        (9876543210987650, "General", "9876543210987650"),
        (0, "General", "0"),
        (3.5, 'General" kg"', "3.5 kg"),
        (12, "@", "12"),
        (40, r"0\%", "40%"),
        (40, '0"%"', "40%"),
        (0.4, "0.0%_)", "40.0%"),
        (2 / 3, "0%", "67%"),
        (2.5, "0", "3"),
        (1.005, "0.00", "1.01"),
        (0.5, "0.0##", "0.5"),
        (7, "000", "007"),
        (999.6, "#,##0", "1,000"),
        (-1234567, '"$"#,##0', "-$1,234,567"),
        (1234.5, r"#,##0.00\ [$€-40C]", "1,234.50 €"),
        (80, "[$£-809]0", "£80"),
        (80, '"No. 0; "0', "No. 0; 80"),
        (12.5, ACCOUNTING, "$12.50"),
        (-12.5, ACCOUNTING, "$(12.50)"),
        (0, ACCOUNTING, "$-"),
        (-3, r"0;[Red]\-0", "-3"),
        (-3, "0;[Red]0", "-3"),
        (0, '"yes";;"no"', "no"),
        (5, ";;;", "5"),
        (2_540_000, '0.0,,"M"', "2.5M"),
        (12345678, r"000\-00\-0000", "012-34-5678"),
        (5550123, PHONE, "555-0123"),
        (2125550123, PHONE, "(212) 555-0123"),
        (12345, "0.00E+00", "1.23E+04"),
        (0.00012, "0.0E+0", "1.2E-4"),
        (12345, "##0.0E+0", "12.3E+3"),
        (9990, "0.0E+00", "1.0E+04"),
        (-0.001, '"$"0.00', "$0.00"),
        (1.5, "# ?/?", "1 1/2"),
        (0.75, "# ??/??", "3/4"),
        (2, "# ?/?", "2"),
        (1.25, "# ?/8", "1 2/8"),
    ],
)
def test_a_number_is_shown_as_its_format_says(value, code, shown):
    assert formatted(value, code) == shown


@given(st.floats(-1e20, 1e20), st.text('0#?.,;%/ E+-@"\\[]<>=$_*8', max_size=12))
def test_any_format_gives_text_with_no_trace_of_the_work(value, code):
    assert max(formatted(value, code), default="") < "\x80"


def test_the_built_in_accounting_format_keeps_its_currency():
    with xlsxwriter.Workbook("c.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, HEADER)
        sheet.write_row(1, 0, ["How much?", 1200, "t"], book.add_format({"num_format": 44}))
    assert read("c.xlsx", "answer") == [("$1,200.00",)]


def test_a_format_words_an_answer_but_not_a_label():
    rows = [[*HEADER, "label"], ["How much?", 1500, "t", 1]]
    path = saved(rows, B2='"$"#,##0', D2="0.00")
    assert read(path, "answer", "gold") == [("$1,500", "VALIDATED")]


def test_a_number_has_the_marks_of_the_rule_files_language():
    rules = write("r.yaml", "extends: paper\nvalues: {numbers: {decimal_mark: ','}}")
    path = saved([[*HEADER, "answer_id"], ["Wie viel?", 1500.5, "t", 1.1]], B2='#,##0.0" Mio."')
    flags = "--rules", rules, *BASELINE[2:]
    assert read(path, "answer", "answer_id", flags=flags) == [("1.500,5 Mio.", "1.1")]


def test_a_merged_cell_holds_for_all_of_its_rows_and_no_others():
    rows = [["Week 3"], ["question_id", *HEADER], ["a", "Who won?", "Al", "Al won."], []]
    rows += [[None, None, "Bo"], ["b", "Who lost?", "Cy"]]
    path = saved(rows, "A1:D1", "A3:A5", "B3:B5", "D3:D5")
    assert read(path, "question_id", "question", "answer", "text") == [
        ("a", "Who won?", "Al", "Al won."),
        ("a", "Who won?", "Bo", "Al won."),
        ("b", "Who lost?", "Cy", ""),
    ]


def test_a_formula_with_no_saved_value_is_named_unless_its_column_is_not_read():
    rows = [[*HEADER, "length"], ["Who won?", "Al", "Al won.", "=LEN(C2)"]]
    assert read(saved(rows), "answer") == [("Al",)]
    ran = ave("check", saved([*rows, ["=A2", "=B2", "=C2"]]))
    assert (ran.status, "c.xlsx:3: the formula in cell A3 has no saved" in ran.err) == (1, True)


def test_a_saved_value_is_read_but_not_the_zero_that_stands_for_none():
    def with_value(*value):
        with xlsxwriter.Workbook("c.xlsx") as book:
            sheet = book.add_worksheet()
            sheet.write_row("A1", HEADER)
            sheet.write_row("A2", ["Who won?", "Al"])
            sheet.write_formula("C2", '=B2&" won."', None, *value)
        return "c.xlsx"

    assert read(with_value("Al won."), "text") == [("Al won.",)]
    assert "cell C2 has no saved value" in ave("validate", with_value(), *BASELINE).err
