"""Whatever a file holds, the outcome is a result or our own error. `ave` lets others through."""

from hypothesis import given, settings
from hypothesis import strategies as st
from support import ROOT, ave, corpus, verdicts, write

from ave.config.loading import load_rules
from ave.corpus.options import ReadOptions
from ave.corpus.reading import read_pairs
from ave.corpus.spool import Corpus
from ave.errors import AveError
from ave.hypothesis.template import Slot, TemplateError, parse_template

RULES = load_rules("paper").settings
SAMPLES = {
    "c.xml": '<q id=1><q_str>Who?</q_str>\n<a value="NO"><a_str>A</a_str><t_str>t</t_str></a></q>',
    "c.csv": 'question,answer,text,label\nWho won?,Al,"Al, too",YES\n',
    "c.tsv": "question\tanswer\ttext\nWho won?\tAl\tAl won\n",
    "c.jsonl": '{"question": "Who won?", "answer": "Al", "text": "t", "label": true}\n',
}
PIECES = [
    *"<>&\"'{}[]():,;|@*!#%\\/=-? \t\n\r\x00é\u2028\ufeff",
    *("<q>", "</q>", "<a>", "&#0;", "&#xD800;", "<![CDATA[", "<!--", "\\ud800", "null", "1e999"),
    *("&a ", "*a", "<<: ", "- ", "{answer}", "<?xml encoding='hex'?>", "<!DOCTYPE a [", "9" * 30),
]
insertions = st.one_of(st.sampled_from(PIECES).map(str.encode), st.binary(max_size=3))


@st.composite
def damaged(draw, content):
    data = content.encode()
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(data)))
        data = data[:start] + draw(insertions) + data[start + draw(st.integers(0, 6)) :]
    return data


def ends_in_order(ran):
    return ran.status == 0 or (ran.status in (1, 2) and bool(ran.err.strip() or ran.out))


@settings(max_examples=600)
@given(st.sampled_from(list(SAMPLES)), st.data())
def test_a_damaged_corpus_gives_pairs_or_names_its_file(name, data):
    write(name, data.draw(damaged(SAMPLES[name])))
    try:
        pairs = Corpus(name, read_pairs(name, ReadOptions(RULES.input, RULES.limits)))
    except AveError as error:
        assert str(error).startswith(name)
    else:
        assert all(pair.question_id and pair.answer_id for pair in pairs)


@settings(max_examples=60)
@given(damaged("1 1 SELECTED 0.5\n"), damaged("question_id,answer_id,hypothesis\n1,1,Al won.\n"))
def test_a_damaged_run_file_or_sheet_ends_in_order(run, sheet):
    path = write("c.csv", SAMPLES["c.csv"])
    assert ends_in_order(ave("evaluate", path, "--run", write("run.txt", run)))
    assert ends_in_order(
        ave("rewrite", path, "--rules", "paper", "--hypotheses", write("s.csv", sheet))
    )


@given(
    damaged("""language: en
terms: {be: is|was}
filters: {f: {rules: [{match: '(a)', to: '\\1'}], table: {a: b}}}
patterns:
  - id: who
    match: 'Who (?<be>@be) (.+)'
    say: '{2} {be} {answer|f}'
    examples: [{question: Who is it, answer: Al, hypothesis: It is Al.}]
""")
)
def test_a_damaged_rule_file_ends_in_order(content):
    assert ends_in_order(ave("test", write("r.yaml", content)))


@given(damaged((ROOT / "weights" / "en.yaml").read_text(encoding="utf-8").partition("\n\n")[2]))
def test_a_damaged_weight_table_ends_in_order(content):
    assert ends_in_order(ave("check", write("w.yaml", content)))


@settings(max_examples=500)
@given(st.lists(st.sampled_from([*"{}|+:@ a1.", "{a}", "@p"])).map("".join))
def test_any_template_gives_pieces_or_our_own_error(source):
    try:
        pieces = parse_template(source, {"p": "{a} @a1", "a1": "x", "a": "@a"})
    except TemplateError as error:
        assert error.message and error.hint
    else:
        assert all(piece.groups if isinstance(piece, Slot) else piece for piece in pieces)


odd = st.lists(
    st.sampled_from([*PIECES, "Who ", "is ", "not ", "U.N.", "İ", "ß", "😀"]), max_size=6
)


@settings(max_examples=8)
@given(st.lists(st.tuples(odd, odd, odd), min_size=25, max_size=25))
def test_any_pair_gets_features_and_a_score_between_0_and_1(pairs):
    rows = [("W" + "".join(asked), "".join(answer), "".join(text)) for asked, answer, text in pairs]
    results = verdicts(corpus(*rows), "en", "--all-features")
    assert len(results) == len(rows)
    assert all(0 <= v <= 1 + 1e-9 for r in results for v in (r["score"], *r["features"].values()))
