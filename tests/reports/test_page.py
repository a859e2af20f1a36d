"""The page of `ave report` and `ave compare`, in a real browser.

Expected figures come from the other commands' JSON, so that retraining a model breaks no test.
"""

import io
import json
import math
import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from itertools import combinations
from pathlib import Path
from typing import Any

import pytest
from browsers import chromium
from support import COMMAND

from ave.config.bundled import BUNDLE
from ave.engine import work
from ave.engine.judge import Judge

EXAMPLES = BUNDLE / "examples" / "en.xml"
FLEMING = {
    "question": "Who discovered penicillin?",
    "answer": "Alexander Fleming",
    "text": "Alexander Fleming discovered penicillin in London in 1928.",
}
MARKUP = "</script><!--<script><img src=x onerror=alert(1)>&amp;$script${data}"
FIRST = "1/1"

Visit = Callable[..., Any]
Json = dict[str, Any]


def ave(*arguments: object) -> str:
    """Run a command in this process, where the libraries and the parser are already loaded."""
    with redirect_stdout(io.StringIO()) as output:
        COMMAND(list(map(str, arguments)), standalone_mode=False)
    return output.getvalue()


def corpus_file(path: Path, pairs: list[Json]) -> Path:
    path.write_text("".join(json.dumps(pair) + "\n" for pair in pairs), encoding="utf-8")
    return path


def rule_file(path: Path, **changes: Any) -> Path:
    path.write_text(json.dumps({"extends": "en", **changes}), encoding="utf-8")
    return path


def report_of(folder: Path, pairs: list[Json], *flags: object, rules: object = "en") -> Path:
    corpus, page = corpus_file(folder / "pairs.jsonl", pairs), folder / "report.html"
    ave("report", corpus, "--rules", rules, "--output", page, *flags)
    return page


@pytest.fixture(scope="module")
def tab() -> Iterator[Any]:
    """One tab for all the tests, since each new one starts a process."""
    with chromium() as browser:
        page = browser.new_page(offline=True)
        page.set_default_timeout(15_000)
        yield page


@pytest.fixture
def visit(tab: Any, tmp_path: Path) -> Iterator[Visit]:
    """Opens a page. A script error, a dialog or a request for anything else fails the test."""
    faults: list[object] = []
    visited: list[Path] = []
    listeners = {
        "pageerror": lambda error: faults.append(error),
        "console": lambda message: faults.append(message.text),
        "dialog": lambda dialog: (faults.append(dialog.message), dialog.dismiss()),
        "request": lambda sent: sent.is_navigation_request() or faults.append(sent.url),
    }

    def opened(path: Path, address: str = "", width: int = 1280) -> Any:
        # Under a new name each time, or the tab would only follow the address and not load.
        visited.append(shutil.copy(path, tmp_path / f"visit-{len(visited)}.html"))
        tab.set_viewport_size({"width": width, "height": 900})
        tab.goto(visited[-1].as_uri() + address)
        return tab

    for event, listener in listeners.items():
        tab.on(event, listener)
    yield opened
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert not faults


@pytest.fixture(scope="module")
def report(tab: Any, tmp_path_factory: pytest.TempPathFactory) -> Path:
    path = tmp_path_factory.mktemp("page") / "report.html"
    ave("report", EXAMPLES, "--rules", "en", "--output", path)
    return path


@pytest.fixture(scope="module")
def verdicts(tab: Any) -> dict[str, Json]:
    lines = ave("validate", EXAMPLES, "--rules", "en", "--format", "jsonl").splitlines()
    return {f"{each['question_id']}/{each['answer_id']}": each for each in map(json.loads, lines)}


@pytest.fixture(scope="module")
def summary(tab: Any) -> Json:
    return dict(json.loads(ave("evaluate", EXAMPLES, "--rules", "en", "--format", "json")))


@pytest.fixture(scope="module")
def explained(tab: Any) -> Json:
    output = ave("explain", EXAMPLES, "--rules", "en", "--question-id", "1", "--format", "json")
    return dict(json.loads(output)[0])


def texts(within: Any, selector: str) -> list[str]:
    return list(within.locator(selector).all_text_contents())


def cells(within: Any, selector: str) -> list[list[str]]:
    script = "rows => rows.map(row => [...row.cells].map(cell => cell.firstChild?.textContent))"
    return list(within.locator(selector).evaluate_all(script))


def listed(page: Any) -> list[str]:
    return texts(page, ".pair .id")


def open_pair(page: Any, pair_id: str) -> Any:
    pair = page.locator(".pair").nth(listed(page).index(pair_id))
    if pair.get_attribute("open") is None:
        pair.locator("> summary").click()
    pair.locator(".explanation").wait_for()
    return pair


def is_error(verdict: Json) -> bool:
    return verdict["gold"] == ("VALIDATED" if verdict["label"] == "REJECTED" else "REJECTED")


def signed(number: float) -> str:
    return f"{round(number, 3) + 0.0:+.3f}".replace("-", "−")


# The top of the page


def test_scores_stand_beside_the_baseline(visit: Visit, report: Path, summary: Json) -> None:
    keys = ("precision", "recall", "f1", "qa_accuracy", "top1", "macro_f1")
    baseline = summary["baseline"] | {"macro_f1": summary["baseline"]["f1"] / 2}
    runs = {"baseline": baseline, summary["settings"][0]["method"]: summary}
    assert cells(visit(report), "#scores tbody tr") == [
        [name, *(f"{scores[key]:.3f}" for key in keys)] for name, scores in runs.items()
    ]


def test_the_threshold_is_marked_at_the_runs_precision_and_recall(
    visit: Visit, report: Path, summary: Json
) -> None:
    page = visit(report)
    boxes = "all => all.map(each => each.getBBox()).map(b => [b.x, b.y, b.width, b.height])"
    bottom, left = page.locator("#curve .grid").evaluate_all(boxes)[:2]
    dot = page.locator("#curve > svg circle")
    recall = (float(dot.get_attribute("cx")) - bottom[0]) / bottom[2]
    precision = (bottom[1] - float(dot.get_attribute("cy"))) / left[3]
    assert (recall, precision) == pytest.approx((summary["recall"], summary["precision"]), abs=1e-3)
    assert f"threshold {summary['settings'][0]['threshold']}" in texts(page, "#curve li")


def test_the_settings_carry_the_runs_hash(visit: Visit, report: Path, summary: Json) -> None:
    assert summary["settings"][0]["hash"] in texts(visit(report), "#settings dd")


def test_a_pattern_shows_its_coverage_and_f_and_leads_to_its_pairs(
    visit: Visit, report: Path, verdicts: dict[str, Json]
) -> None:
    page = visit(report)
    name, pairs, share, f1 = cells(page, "#patterns tbody tr")[0]
    own = {key: each for key, each in verdicts.items() if each["rule"] == name}
    found = sum(each["gold"] == "VALIDATED" and not is_error(each) for each in own.values())
    errors = sum(map(is_error, own.values()))
    assert (pairs, share) == (str(len(own)), f"{len(own) / len(verdicts):.1%}")
    assert f1 == f"{2 * found / (2 * found + errors):.3f}"
    page.locator("#patterns .link").first.click()
    assert set(listed(page)) == set(own)


def test_the_page_does_not_tell_where_ave_is_installed(
    visit: Visit, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.chdir(tmp_path)
    page = visit(report_of(tmp_path, [FLEMING]))
    places = texts(open_pair(page, FIRST), ".place")
    assert {place.partition("/")[0] for place in places} - {"ave"} == {"rules", "weights"}
    assert f"{BUNDLE}/" not in page.content()


def test_the_patterns_can_be_sorted_by_f(visit: Visit, report: Path) -> None:
    page = visit(report)
    every = sorted(row[3] for row in cells(page, "#patterns tbody tr") if row[3] != "–")
    for expected in (every[:7], every[::-1][:7]):
        page.locator("#patterns .sorter").last.click()
        assert [row[3] for row in cells(page, "#patterns tbody tr:visible")] == expected
    assert every[0] != every[-1]


def test_a_file_that_is_cut_short_says_so(visit: Visit, report: Path) -> None:
    whole = report.read_bytes()
    Path("cut.html").write_bytes(whole[: len(whole) // 2])
    page = visit(Path("cut.html"))
    assert ("cut short" in page.inner_text("main"), page.is_hidden("#filters")) == (True, True)
    assert "cut short" not in visit(report).inner_text("main")


# The list


def test_back_returns_from_a_pattern_to_the_overview(visit: Visit, report: Path) -> None:
    page = visit(report)
    everything = listed(page)
    page.locator("#patterns .link").first.click()
    assert len(listed(page)) < len(everything)
    page.go_back()
    page.wait_for_function("() => scrollY === 0")
    assert listed(page) == everything


def test_back_returns_to_a_pair_far_down(visit: Visit, tmp_path: Path) -> None:
    pairs = [FLEMING | {"answer": f"Fleming {number}"} for number in range(130)]
    page = visit(report_of(tmp_path, pairs, "--method", "baseline"))
    page.click("#more")
    link = open_pair(page, "1/112").get_by_text("Link to this pair")
    link.scroll_into_view_if_needed()
    before = link.bounding_box()["y"]
    link.click()
    assert listed(page) == ["1/112"]
    page.go_back()
    page.locator(".pair[open] > summary:focus").wait_for()
    assert link.bounding_box()["y"] == pytest.approx(before, abs=2)


def test_search_takes_words_as_people_type_them(visit: Visit, tmp_path: Path) -> None:
    given = ["Bạch Đằng is wide.", "Er fließt.", "It's Al’s.", "the old  bridge", "bridge, old"]
    pairs = [{"question": "Who won?", "answer": "Al", "text": text} for text in given]
    page = visit(report_of(tmp_path, pairs, "--method", "baseline"))
    pattern = texts(page, "#patterns .link")[0]
    searches = {"bach dang": "1", "fliesst": "2", "it’s al's": "3", "“old bridge”": "4"}
    for search, answers in (searches | {"old bridge": "45", pattern: ""}).items():
        page.fill("#search", search)
        assert listed(page) == [f"1/{answer}" for answer in answers], search


def test_the_most_confident_error_comes_first(
    visit: Visit, report: Path, verdicts: dict[str, Json], summary: Json
) -> None:
    threshold = summary["settings"][0]["threshold"]

    def confidence(key: str) -> float:
        lead = verdicts[key]["score"] - threshold
        return float(lead / (1 - threshold) if lead > 0 else -lead / threshold)

    errors = [key for key, each in verdicts.items() if is_error(each)]
    page = visit(report)
    assert listed(page)[0] == max(errors, key=confidence)
    page.select_option("#order", "corpus")
    assert listed(page) == list(verdicts)[: len(listed(page))]


def test_pairs_are_filtered_by_kind_of_error(
    visit: Visit, report: Path, verdicts: dict[str, Json]
) -> None:
    errors = {key: each["label"] for key, each in verdicts.items() if is_error(each)}
    page = visit(report)
    page.select_option("#kind", "errors")
    assert set(listed(page)) == set(errors)
    page.get_by_role("button", name="wrongly accepted").click()
    assert set(listed(page)) == {key for key, label in errors.items() if label != "REJECTED"}
    assert set(texts(page, ".pair .badge")) == {"✗ wrongly accepted"}


def test_reasons_that_differ_only_in_their_quotations_are_one_filter(
    visit: Visit, tmp_path: Path
) -> None:
    check = {"id": "mine", "when": {"feature": "kind.fit", "below": 0.1}, "then": "reject"}
    when = FLEMING | {"question": "When was penicillin discovered?"}
    pairs = [FLEMING, FLEMING | {"answer": "1928"}, when]
    rules = rule_file(tmp_path / "rules.yaml", checks=[check | {"say": "not {expected}"}])
    page = visit(report_of(tmp_path, pairs, "--threshold", 1, rules=rules))
    page.select_option("#reason", "not …")
    assert set(listed(page)) == {"1/2", "2/1"}
    assert len(set(texts(page, ".pair .reason"))) == 2


def test_search_needs_every_word_and_ignores_case_and_accents(visit: Visit, report: Path) -> None:
    page = visit(report)
    page.fill("#search", "PÉNICILLIN florey")
    assert listed(page) == ["1/3"]
    page.fill("#search", "penicillin Canberra")
    assert page.text_content("#count") == "No pair fits these filters."
    page.click("#clear")
    assert len(listed(page)) > 3


def test_the_address_brings_back_a_filter_or_a_pair(visit: Visit, report: Path) -> None:
    page = visit(report)
    link = open_pair(page, "2/2").get_by_text("Link to this pair").get_attribute("href")
    page.select_option("#kind", "errors")
    errors, address = listed(page), "#" + page.url.partition("#")[2]
    assert listed(visit(report, address)) == errors
    assert texts(visit(report, link), ".pair[open] .id") == ["2/2"]
    assert page.locator("#pairs-heading").bounding_box()["y"] < 50


def test_a_pair_leads_to_its_rivals(visit: Visit, report: Path) -> None:
    page = visit(report, "#search=2/2")
    open_pair(page, "2/2").get_by_text("This question's answers").click()
    page.get_by_text("in 1 question").filter(has_text="3 of").wait_for()
    assert sorted(listed(page)) == ["2/1", "2/2", "2/3"]


def test_an_address_with_unknown_filters_lists_everything(visit: Visit, report: Path) -> None:
    assert listed(visit(report, "#kind=constructor&order=%zz")) == listed(visit(report))


def test_a_long_run_is_drawn_a_page_at_a_time(visit: Visit, tmp_path: Path) -> None:
    pairs = [FLEMING | {"answer": f"Fleming {number}"} for number in range(1, 231)]
    page = visit(report_of(tmp_path, pairs, "--method", "baseline"))
    assert (len(listed(page)), page.locator(".explanation").count()) == (100, 0)
    page.click("#more")
    page.locator(".pair > summary").last.press("ArrowDown")
    assert listed(page) == [f"1/{number}" for number in range(1, 231)]
    assert (page.is_hidden("#more"), page.locator(".question").count()) == (True, 1)
    assert texts(open_pair(page, "1/177"), ".hypothesis mark.answer") == ["Fleming 177"]


# An opened pair


def test_the_text_marks_the_answer_and_the_matched_words(
    visit: Visit, report: Path, explained: Json
) -> None:
    pair = open_pair(visit(report), FIRST)
    assert texts(pair, ".text") == [FLEMING["text"]]
    assert texts(pair, ".text mark.answer") == ["Alexander Fleming"]
    assert texts(pair, ".text mark.matched") == ["discovered", "penicillin"]
    assert texts(pair, ".hypothesis") == ["Alexander Fleming discovered penicillin."]
    kinds = explained["kinds"]
    for fact, place in (
        (".pattern", explained["pattern"]["place"]),
        (".kinds", kinds["places"][kinds["expected"]]),
        (".turning", explained["turning"]["terms"][0]["place"]),
    ):
        assert place.endswith(texts(pair, f"{fact} .place")[0])


def test_both_trees_are_drawn_with_phi_on_the_hypothesis(
    visit: Visit, report: Path, explained: Json
) -> None:
    hypothesis, text = open_pair(visit(report), FIRST).locator(".forest figure").all()
    words = explained["hypothesis_words"]
    assert texts(hypothesis, ".phi") == [f"φ {word['phi']:.3f}" for word in words if word["kept"]]
    assert texts(text, ".relation") == [word["relation"] for word in explained["text_words"][:-1]]
    assert [each.locator(".edge").count() for each in (hypothesis, text)] == [3, 7]
    assert not texts(text, ".phi")


def test_a_trees_words_keep_their_order_and_never_overlap(visit: Visit, tmp_path: Path) -> None:
    text = (
        "In 1928, after a long holiday with his family, the Scottish bacteriologist Alexander "
        "Fleming, who had left a few dishes on a bench, discovered penicillin and named it."
    )
    pair = open_pair(visit(report_of(tmp_path, [FLEMING | {"text": text}])), FIRST)
    nodes = pair.locator(".tree").last.locator(".node")
    script = "all => all.map(each => each.getBoundingClientRect().toJSON())"
    boxes = nodes.evaluate_all(script)
    assert len(boxes) == len(text.split())
    for one, other in combinations(boxes, 2):
        assert one["left"] + one["right"] < other["left"] + other["right"]
        is_level = one["top"] < other["bottom"] and other["top"] < one["bottom"]
        assert not is_level or one["right"] <= other["left"]


def test_every_part_has_the_figure_that_explain_gives_and_a_bar_to_scale(
    visit: Visit, report: Path, explained: Json
) -> None:
    pair = open_pair(visit(report), FIRST)
    pair.get_by_role("button", name="features").first.click()
    assert [[row[0], row[3]] for row in cells(pair, ".part:visible")] == [
        [each["feature"], "unused" if each["part"] is None else signed(each["part"])]
        for each in explained["evidence"]
    ]
    # A bar's length, counted negative where it lies left of the axis.
    lengths = pair.locator(".part .bar").evaluate_all(
        """bars => bars.map(bar => {
             const [own, cell] = [bar, bar.parentNode].map(each => each.getBoundingClientRect());
             return own.left + own.right - cell.left - cell.right;
           })"""
    )
    parts = [each["part"] or 0 for each in explained["evidence"]]
    assert lengths == pytest.approx([part * lengths[0] / parts[0] for part in parts], abs=1.5)


def test_the_threshold_is_given_in_log_odds_beside_the_sum(visit: Visit, tmp_path: Path) -> None:
    pair = open_pair(visit(report_of(tmp_path, [FLEMING], "--threshold", 0.2)), FIRST)
    assert cells(pair, ".needed")[0][3] == "−1.386"  # ln(0.2 / 0.8)


def test_a_part_that_is_no_feature_is_drawn_like_the_others(
    visit: Visit, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    describe = work.describe

    def with_one_more(judge: Judge, *rest: Any) -> Json:
        known = describe(judge, *rest)
        known["evidence"].insert(0, {"feature": "constructor", "value": None, "part": -2.5})
        return known

    monkeypatch.setattr(work, "describe", with_one_more)
    pair = open_pair(visit(report_of(tmp_path, [FLEMING])), FIRST)
    assert pair.locator(".part").first.text_content() == "constructor−2.500"


def test_a_pair_that_was_not_scored_shows_its_reason(visit: Visit, tmp_path: Path) -> None:
    changes = [{"answer": "NIL"}, {"answer": ""}, {"text": ""}, {"text": "word " * 200}]
    pairs = [FLEMING | change for change in changes]
    rules = rule_file(tmp_path / "rules.yaml", limits={"text": 900})
    page = visit(report_of(tmp_path, pairs, "--keep-going", rules=rules))
    reasons = ["no answer was given"] * 2 + ["there is no supporting text", "limit"]
    for number, reason in enumerate(reasons, 1):
        pair = open_pair(page, f"1/{number}")
        assert reason in texts(pair, ".verdict")[0]
        assert pair.locator(".tree, .bar").count() == 0


@pytest.mark.parametrize("method", ["lexical", "syntactic", "baseline", "combined"])
def test_every_method_explains_a_corpus_without_labels(
    visit: Visit, tmp_path: Path, method: str
) -> None:
    page = visit(report_of(tmp_path, [FLEMING, FLEMING | {"answer": "London"}], "--method", method))
    assert "no labels" in page.text_content("#scores")
    assert texts(page, "#patterns thead th") == ["pattern", "pairs", "share"]
    assert page.locator("#curve").count() == 0
    pair = open_pair(page, FIRST)
    assert f"({method})" in texts(pair, ".verdict")[0]
    assert pair.locator(".tree").count() == 2
    assert not any(word in page.inner_text("main") for word in ("undefined", "NaN", "null"))


def test_rules_without_a_parser_give_a_page_without_trees(visit: Visit, tmp_path: Path) -> None:
    rules = rule_file(tmp_path / "rules.yaml", parser=None)
    pairs = [FLEMING | {"label": "REJECTED"}]
    pair = open_pair(visit(report_of(tmp_path, pairs, "--method", "lexical", rules=rules)), FIRST)
    assert texts(pair, ".text mark.answer") == ["Alexander Fleming"]
    assert pair.locator(".tree").count() == 0
    assert pair.locator(".part").count() > 0


def test_the_small_features_are_totalled_by_group(
    visit: Visit, report: Path, explained: Json
) -> None:
    pair = open_pair(visit(report), FIRST)
    totals = {row[0].split(":")[0]: row[3] for row in cells(pair, ".rest") if row[3] != "unused"}
    small = [each for each in explained["evidence"][8:] if each["feature"].startswith("place.")]
    assert len(totals) > 1
    assert float(totals["place"].replace("−", "-")) == pytest.approx(
        sum(each["part"] or 0 for each in small), abs=0.01
    )


def test_a_wide_tree_can_be_fitted_to_its_box(visit: Visit, report: Path) -> None:
    figure = open_pair(visit(report, width=300), FIRST).locator(".forest figure").last
    assert figure.locator(".tree").bounding_box()["width"] > figure.bounding_box()["width"]
    figure.get_by_text("Fit to the box").click()
    tree, caption = (figure.locator(each).bounding_box() for each in (".tree", "figcaption"))
    assert tree["width"] == pytest.approx(caption["width"], abs=1)


def test_the_check_that_decided_is_shown_with_its_line(visit: Visit, tmp_path: Path) -> None:
    rules = tmp_path / "mine.yaml"
    rules.write_text(
        "extends: en\nchecks:\n  - {id: far, when: {text: London}, then: reject, say: abroad}"
    )
    pairs = [FLEMING, FLEMING | {"text": "Nothing of the kind."}]
    page = visit(report_of(tmp_path, pairs, rules=rules.name))
    assert texts(open_pair(page, FIRST), ".check.decided") == ["far rejects: abroad mine.yaml:3"]
    page.select_option("#reason", "abroad")
    assert listed(page) == [FIRST]


def test_the_sum_is_that_of_the_score_and_the_network_cites_no_line(
    visit: Visit, tmp_path: Path
) -> None:
    rules = rule_file(
        tmp_path / "r.yaml", checks={"id": "far", "when": {"text": "London"}, "then": "reject"}
    )
    pairs = [FLEMING, FLEMING | {"text": "Alexander Fleming liked his garden."}]
    page = visit(report_of(tmp_path, pairs, rules=rules))
    [[_, _, _, total, words]] = cells(open_pair(page, FIRST), ".parts .sum")
    score = 1 / (1 + math.exp(-float(total.replace("−", "-"))))
    assert score == pytest.approx(float(words.split()[-1]), abs=1e-3)
    page.select_option("#check", "far")
    assert listed(page) == [FIRST]
    page = visit(report_of(tmp_path, pairs[1:], rules="paper"))
    verdict = open_pair(page, FIRST).locator(".verdict")
    assert ("The network decided." in verdict.inner_text(), texts(verdict, ".place")) == (True, [])


def test_a_proof_shows_its_links_and_their_rules_or_the_link_that_is_missing(
    visit: Visit, tmp_path: Path
) -> None:
    check = {"id": "mine", "when": {"feature": "proof.proved", "above": 0}, "then": 1}
    passive = FLEMING | {"text": "Penicillin was discovered by Alexander Fleming."}
    other = FLEMING | {"text": "Alexander Fleming discovered lysozyme."}
    rules = rule_file(tmp_path / "rules.yaml", checks=[check])
    page = visit(report_of(tmp_path, [passive, other], rules=rules))
    proved, unproved = (open_pair(page, each).locator(".proof") for each in ("1/1", "1/2"))
    assert texts(proved, "h4") == ["Proof: proved grade 1.00"]
    assert texts(proved, "blockquote") == [passive["text"]]
    assert [cell[0] for cell in texts(proved, "tbody th + td")] == ["✓", "✓"]
    assert re.fullmatch(r"rules/\S+\.yaml:\d+", texts(proved, ".place")[0])
    assert "penicillin" in texts(unproved, ".says")[0]


def test_each_claim_is_marked_and_its_support_stands_in_its_passage(
    visit: Visit, tmp_path: Path
) -> None:
    support = "Nansen crossed Greenland in 1888."
    pair = {
        "question": "What did Nansen do?",
        "answer": f"{support} He also built a railway across Peru.",
        "text": ["Seals eat fish.", f"😀😀 Ice is cold.  {support} Snow is white."],
    }
    opened = open_pair(visit(report_of(tmp_path, [pair])), FIRST)
    assert texts(opened, ".claim > .badge") == ["✓ supported", "✗ not supported"]
    assert texts(opened, ".offsets")[0] == "passage 2, characters 17–50"
    opened.get_by_text("All 2 passages").click()
    opened.locator(".passages").wait_for()
    assert texts(opened, ".passages li") == pair["text"]
    assert support in texts(opened, ".passages mark")


# Access


def test_the_keyboard_alone_finds_opens_and_closes_a_pair(visit: Visit, report: Path) -> None:
    page = visit(report)
    press = page.keyboard.press
    for key in ("Tab", "Enter", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp", "Enter"):
        press(key)
    page.locator(".explanation").wait_for()
    assert texts(page, ".pair[open] .id") == listed(page)[1:2]
    press("Tab")
    press("Escape")
    assert texts(page, ".pair:not([open]) > summary:focus .id") == listed(page)[1:2]
    press("/")
    page.keyboard.type("1/3")
    assert listed(page) == ["1/3"]


def test_marks_differ_in_more_than_colour(visit: Visit, report: Path) -> None:
    page = visit(report)
    pair = open_pair(page, FIRST)
    style = "(mark, [part, name]) => getComputedStyle(mark, part)[name]"
    answer, matched = (pair.locator(f"mark.{kind}").first for kind in ("answer", "matched"))
    assert answer.evaluate(style, ["::before", "content"]) == '"«"'
    assert matched.evaluate(style, [None, "textDecorationLine"]) == "underline"
    assert all("✓" in word for word in texts(pair, ".node.matched .word"))
    assert all("«" in word for word in texts(pair, ".node.answer .word"))
    assert all(badge[0] in "✓✗?" and len(badge) > 5 for badge in texts(page, ".pair .badge"))


def test_a_narrow_screen_needs_no_sideways_scrolling(visit: Visit, report: Path) -> None:
    page = visit(report, width=360)
    figures = open_pair(page, FIRST).locator(".parts td.number:visible")
    assert max(figures.evaluate_all("all => all.map(e => e.getBoundingClientRect().right)")) < 350
    assert page.evaluate("document.documentElement.scrollWidth") == 360


# Text stays text


def test_markup_in_a_corpus_its_name_and_its_rules_stays_text(visit: Visit, tmp_path: Path) -> None:
    name = "<img src=x onerror=alert(1)><!--"
    pair = {
        "question": f"Who wrote {MARKUP}\u2028down?",
        "answer": MARKUP,
        "text": f"{MARKUP} wrote\u2028it\u2029down.",
        "question_id": MARKUP,
        "answer_id": f"\"'{name}",
        "label": "REJECTED",
    }
    pattern = {"id": name, "match": f"(?:{name})?Who (?<rest>.+)", "say": name + " {answer} {rest}"}
    reasons = {"baseline": {"say": name}}
    rules = rule_file(tmp_path / f"{name}.yaml", patterns=[pattern], reasons=reasons)
    corpus, output = corpus_file(tmp_path / f"{name}.jsonl", [pair]), tmp_path / "page.html"
    ave("report", corpus, "--rules", rules, "--method", "baseline", "--output", output)
    page = visit(output)
    opened = open_pair(page, f"{MARKUP}/\"'{name}")
    assert page.title().endswith(f"{name}.jsonl")
    assert texts(page, ".question h3")[0].split() == pair["question"].split()
    assert texts(opened, ".answer-text, .reason") == [MARKUP, name]
    assert texts(opened, ".text") == [f"{MARKUP} wrote it down."]
    assert texts(opened, "code.block") == [pattern["match"], pattern["say"]]
    assert texts(page, "#patterns .link") == [name]
    assert page.locator("img, script:not([type])").count() == 0


def test_astral_characters_do_not_shift_the_marks(visit: Visit, tmp_path: Path) -> None:
    text = "😀 𝔘𝔫𝔦 𠜎𠜱 " + FLEMING["text"]
    pair = open_pair(visit(report_of(tmp_path, [FLEMING | {"text": text}])), FIRST)
    assert texts(pair, ".text") == [text]
    assert texts(pair, ".text mark") == ["Alexander Fleming", "discovered", "penicillin"]


def test_the_policy_stops_markup_that_gets_into_the_file(
    tab: Any, report: Path, tmp_path: Path
) -> None:
    (tmp_path / "outside.js").write_text("window.ran = true")
    intruders = "<script>window.ran = true</script><script src=outside.js></script></main>"
    tampered = tmp_path / "tampered.html"
    tampered.write_text(report.read_text("utf-8").replace("</main>", intruders), "utf-8")
    tab.goto(tampered.as_uri())
    assert listed(tab)
    assert tab.evaluate("window.ran") is None


# Comparisons


def test_a_comparison_lists_the_changed_pairs_before_beside_after(
    visit: Visit, tmp_path: Path
) -> None:
    pattern = {"id": "cleft", "match": "Who (?<rest>.+)", "say": "It was {answer} who {rest}"}
    rules = rule_file(tmp_path / "new.yaml", patterns=[pattern])
    unchanged = FLEMING | {"question": "When was penicillin discovered?", "answer": "1928"}
    corpus = corpus_file(tmp_path / "pairs.jsonl", [FLEMING, unchanged])
    ave("compare", "en", rules, corpus, "--output", tmp_path / "diff.html")
    page = visit(tmp_path / "diff.html")
    assert listed(page) == [FIRST]
    assert (texts(page, "del"), texts(page, "ins")) == ([], ["It was", "who"])
    assert ["patterns.cleft.say", "–", pattern["say"]] in cells(page, "#differences tbody tr")
    before, after = open_pair(page, FIRST).locator(".side").all()
    assert texts(before, ".hypothesis") == ["Alexander Fleming discovered penicillin."]
    assert texts(after, ".hypothesis") == ["It was Alexander Fleming who discovered penicillin."]
    left, right = (side.locator(".parts").bounding_box() for side in (before, after))
    assert left["y"] == right["y"]
    assert left["x"] + left["width"] <= right["x"]


def test_a_comparison_puts_broken_pairs_before_fixed_ones(visit: Visit, tmp_path: Path) -> None:
    old, new = (
        rule_file(
            tmp_path / f"{cut}.yaml", method="lexical", methods={"lexical": {"threshold": cut}}
        )
        for cut in (0, 1)
    )
    wrong = FLEMING | {"answer": "London", "label": "REJECTED"}
    corpus = corpus_file(tmp_path / "pairs.jsonl", [wrong, FLEMING | {"label": "VALIDATED"}])
    ave("compare", old, new, corpus, "--output", tmp_path / "diff.html")
    page = visit(tmp_path / "diff.html")
    assert texts(page, ".pair .badge") == ["✗ broken", "✓ fixed"]
    assert listed(page) == ["1/2", "1/1"]
    assert "Change in F: −0.667" in page.text_content("#scores")
    assert page.locator("#curve > svg circle").count() == 2


def test_a_comparison_says_what_is_still_wrong_and_shows_tiny_scores(
    visit: Visit, tmp_path: Path
) -> None:
    pattern = {"id": "cleft", "match": "Who (?<rest>.+)", "say": "It was {answer} who {rest}"}
    rules = rule_file(tmp_path / "new.yaml", extends="paper", patterns=[pattern])
    elsewhere = FLEMING | {"text": "Moulds grow on bread.", "label": "REJECTED"}
    corpus = corpus_file(tmp_path / "pairs.jsonl", [FLEMING | {"label": "VALIDATED"}, elsewhere])
    ave("compare", "paper", rules, corpus, "--threshold", 0, "--output", tmp_path / "diff.html")
    page = visit(tmp_path / "diff.html")
    assert texts(page, ".pair .badge") == ["✗ still wrong", "✓ still right"]
    assert re.fullmatch(r"VALIDATED \de-\d+ → VALIDATED \de-\d+", texts(page, ".call")[0])


def test_a_comparison_says_so_when_nothing_changed(visit: Visit, tmp_path: Path) -> None:
    corpus = corpus_file(tmp_path / "pairs.jsonl", [FLEMING])
    ave("compare", "en", "en", corpus, "--output", tmp_path / "diff.html")
    page = visit(tmp_path / "diff.html")
    assert page.text_content("#count") == "No pair changed its label or its hypothesis."
    assert page.is_hidden("#filters")
