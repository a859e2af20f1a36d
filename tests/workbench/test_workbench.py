"""`ave workbench` in a real browser. The tests share one server."""

import csv
import json
import re
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml
from benches import (
    BAILING,
    BASE,
    MARKUP,
    MINE,
    ROWS,
    add,
    answers,
    opened,
    request,
    rules_in,
    scores,
    served,
    settled,
    texts,
    until_text,
)
from browsers import chromium
from support import ave, corpus, write


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser.new_context(viewport={"width": 1400, "height": 900})


@pytest.fixture(scope="module")
def bench(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("home") / "project"
    write(folder / "base.yaml", BASE)
    write(folder.parent / "outside.yaml", "private_words: here\n")
    rules, pairs = write(folder / "mine.yaml", MINE), corpus(*ROWS, name=folder / "pairs.jsonl")
    given, faults = pairs.read_bytes(), []
    with served(folder, pairs.name, "--rules", rules.name) as address:
        page = browser.new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on("request", lambda sent: sent.url.startswith(address[:22]) or faults.append(sent))
        page.goto(address)
        yield SimpleNamespace(page=page, address=address, folder=folder, rules=rules)
    assert (faults, pairs.read_bytes()) == ([], given)


@pytest.fixture
def page(bench):
    """With the rules as they were at first."""
    page = bench.page
    yield settled(page)
    settled(page)  # What was typed last may still be on its way.
    request(bench.address, "/api/discard", {})
    for each in json.loads(request(bench.address, "/api/state", {})[1])["versions"]:
        request(
            bench.address,
            "/api/version",
            {"file": each["file"], "stamp": each["stamp"], "restore": False},
        )
    bench.rules.write_text(MINE)
    page.select_option("#file", "mine.yaml")
    until_text(page, MINE)
    page.click("#tab-pairs")
    page.click("#clear")


def test_verdicts_follow_unsaved_typing_and_outlast_a_fault(page, bench):
    add(page, BAILING)
    moved = scores(settled(page))
    assert (moved["fixed"], moved["broken"]) == ("2", "1")
    assert re.fullmatch(r"0\.\d{3} 0\.\d\d–[01]\.\d\d", moved["F, with its 95% interval"])
    assert "help only the pairs in view" in page.inner_text("#overfit")
    page.select_option("#kind", "now-broken")
    assert answers(page) == ["Boris"]
    add(page, "treshold: 1\n")
    assert 'mine.yaml:7:1unknown key "treshold"' in settled(page).inner_text(".fault").replace(
        "\n", ""
    )
    page.wait_for_selector(".ace_gutter-cell.ace_error, .ace_icon.ace_error")
    assert (page.is_visible("#stale"), scores(page)) == (True, moved)
    assert bench.rules.read_text() == MINE


def test_held_back_pairs_are_scored_and_never_sent(page, bench):
    held = int(scores(page, "held back")["labelled"])
    sent = json.loads(request(bench.address, "/api/verdicts", {})[1])
    rows = sent["rows"]
    assert (held > 0, len(rows)) == (True, len(ROWS) - held - len(sent["held_to_label"]))
    assert all("verdicts" not in each for each in sent["held_to_label"])
    assert request(bench.address, "/api/explain", {"number": len(rows)})[0] == 422


def test_a_failing_example_is_shown_at_its_line(page):
    add(page, "inferences:\n  - {id: i, if: X ate Y, then: X saw Y,\n")
    add(page, "     examples: {text: Anna ate a pear., proves: Anna sold a pear.}}\n")
    fault = page.locator(".fault", has_text="does not prove")
    assert fault.locator(".place").inner_text().startswith("mine.yaml:7")


def test_keys_and_values_are_completed_from_the_schema(page):
    add(page, "checks:\n  - id: c\n    when: {senten")
    for typed, whole in (("c", "sentence: "), ("x}\n  - then: rej", "reject")):
        page.keyboard.insert_text(typed[:-1])
        page.keyboard.type(typed[-1])
        page.locator(".ace_autocomplete .ace_selected", has_text=whole.strip(": ")).wait_for()
        page.keyboard.press("Tab")
        assert rules_in(page).endswith(whole)


def test_controls_edit_the_yaml_and_keep_its_comments(page, bench):
    page.click("#tab-settings")
    page.get_by_label("μ").fill("1.5")
    page.keyboard.press("Enter")
    until_text(page, MINE.replace("1.1", "1.5"))
    page.get_by_label("trigrams").uncheck()
    page.get_by_label("Method").select_option("syntactic")
    page.wait_for_function("() => document.querySelector('[data-name=Threshold]').value === '0.6'")
    page.get_by_label("Threshold", exact=True).fill("0")
    page.get_by_label("lexical verbs").fill("0.25")
    page.keyboard.press("Enter")
    page.wait_for_function("() => document.getElementById('file').value === 'en.weights.yaml'")
    assert "  lexical verbs:\n    weight: 0.25\n" in rules_in(page)
    assert "# γ. A word takes the first category" in rules_in(page)
    page.click("#save")
    page.wait_for_selector("#save:disabled")
    assert yaml.safe_load(bench.rules.read_text()) == {
        "extends": "base.yaml",
        "syntactic": {"mu": 1.5, "weights": "en.weights.yaml"},
        "lexical": {"measures": {"trigrams": {"enabled": False}}},
        "method": "syntactic",
        "methods": {"syntactic": {"threshold": 0}},
    }
    page.locator("#standing tr", has_text="in view").locator(
        "td:nth-child(4)", has_text="1.000"
    ).wait_for()
    page.get_by_label("Weight table").select_option(label="…/weights/ud.yaml")
    page.wait_for_function("() => ace.edit('editor').getValue().includes('weights: ud')")
    assert not list(bench.folder.glob("ud*"))
    page.click("#revert")
    page.wait_for_selector("#save:disabled")
    (bench.folder / "en.weights.yaml").unlink()


def test_a_wrong_verdict_leads_to_its_line_and_to_drafts_that_were_tried(page):
    pair = opened(page, "Ortega")
    pair.locator(".turning .place button").click()
    page.wait_for_function("() => document.getElementById('file').value === 'base.yaml'")
    assert page.evaluate("ace.edit('editor').getCursorPosition().row") == 5
    pair.get_by_text("Draft rules").click()
    draft = pair.locator(".draft", has_text="An inference")
    [entry] = yaml.safe_load(draft.locator("code").inner_text())
    example = {"text": "Ortega bailed out the airline.", "proves": "Ortega rescued the airline."}
    assert (entry["if"], entry["then"]) == ("X bailed out Y", "X rescued Y")
    assert entry["examples"] == [example]
    assert texts(draft, "summary") == ["Fixes 2", "Breaks 1"]
    assert texts(pair, ".draft h4") == ["An inference"]
    draft.get_by_text("Add to the rules").dblclick()
    page.locator(".pair[open] .badge", has_text="fixed").wait_for()
    assert rules_in(page).count("if: X bailed out Y") == 1


def test_a_wrong_answer_gets_no_rule_that_would_prove_it(page):
    pair = opened(page, "Carla")
    pair.get_by_text("Draft rules").click()
    pair.get_by_text("No draft fixes this pair").wait_for()
    assert (pair.locator(".draft").count(), "no judge to teach" in pair.inner_text()) == (0, True)


def test_drafts_asked_for_just_after_typing_are_tried_with_it_and_stay_in_view(page):
    pair = opened(page, "Anna")
    add(page, "checks: [{id: no-boats, when: {sentence: boat}, then: reject}]\n")
    pair.get_by_text("Draft rules").dispatch_event("click")  # Before the edit is sent.
    draft = pair.locator(".draft", has_text="An inference")
    draft.wait_for()
    settled(page)
    assert texts(draft, ".effects > *")[1] == "Breaks 0"
    add(page, "# Another edit outdates them.\n")
    pair.get_by_text("Draft rules").wait_for()


@pytest.mark.parametrize(
    ("by", "query", "found", "match"),
    [
        ("words", "BAILED", ["Anna", "Boris", "Ortega"], None),
        ("phrase", "X paid Y", ["David"], "X = David; Y = fine"),
        ("path", "self[pay] >agent >pobj", ["David"], "paid → David"),
        ("condition", "sentence: mentally", ["Carla"], "Carla mentally painted the wall."),
    ],
)
def test_a_search_shows_every_match(page, by, query, found, match):
    page.select_option("#search-by", by)
    page.fill("#search", query)
    page.keyboard.press("Enter")
    page.locator("#count", has_text=re.compile(rf"^{len(found)} of")).wait_for()
    assert (answers(page), texts(page, ".match")) == (found, [match] if match else [])


def test_pairs_are_filtered_by_error_check_and_proof(page):
    page.select_option("#kind", "errors")
    assert answers(page) == ["Anna", "Carla", "Ortega"]
    page.select_option("#check", "unproved")
    assert answers(page) == ["Anna", "Ortega"]
    page.select_option("#proof", "proved")
    assert answers(page) == []
    page.click("#clear")
    page.select_option("#proof", "contradicted")
    assert set(answers(page)) == {"Frank"}
    page.click("#clear")
    page.select_option("#finding", "supported")
    assert ("Eva" in answers(page), "Frank" in answers(page)) == (True, False)


def test_each_rule_shows_its_worth(page):
    add(page, BAILING)
    settled(page).click("#tab-worth")
    page.get_by_text("Weigh the rules").click()
    line = page.locator("#worth tbody tr", has_text="bailing")
    line.wait_for()
    assert texts(line, "td") == ["inference", "3", "3", "2", "1"]
    line.get_by_title("The pairs that it broke").click()
    page.locator("#count", has_text=re.compile("^1 of")).wait_for()
    assert answers(page) == ["Boris"]
    page.click("#revert")
    page.click("#tab-worth")
    page.get_by_text("Weigh them again").wait_for()
    assert "bailing" not in page.inner_text("#worth")


def test_the_rule_at_the_cursor_leads_to_its_pairs(page):
    add(page, BAILING.rstrip())
    page.click("#reach")
    page.locator("#reached").get_by_text("fixed 2").click()
    page.locator("#count", has_text=re.compile("^2 of")).wait_for()
    assert answers(page) == ["Anna", "Ortega"]


def test_an_action_over_two_files_is_undone_and_discarded_as_a_whole(page, bench):
    page.click("#tab-settings")
    for button in ("#undo", "#revert"):
        weight = page.get_by_label("lexical verbs")
        before = weight.input_value()
        weight.fill("0.25")
        page.keyboard.press("Enter")
        page.wait_for_function("() => document.getElementById('file').value === 'en.weights.yaml'")
        settled(page).click(button)
        until_text(page, MINE)
        page.wait_for_function(
            "value => document.querySelector('[data-name=\"lexical verbs\"]').value === value",
            arg=before,
        )
        assert (texts(settled(page), ".fault"), page.is_disabled("#save")) == ([], True)
        assert "en.weights.yaml" not in page.inner_text("#file")


def test_a_control_goes_back_when_its_value_is_refused(page):
    page.click("#tab-settings")
    page.get_by_label("μ").fill("-4")
    page.keyboard.press("Enter")
    page.wait_for_function("() => document.querySelector('[data-name=μ]').value === '1.1'")
    page.locator("#alerts", has_text="mu").get_by_text("Close").click()
    assert rules_in(page) == MINE


def test_enter_after_a_key_ends_the_line_whatever_is_offered(page):
    add(page, "check")
    page.keyboard.type("s")
    page.locator(".ace_autocomplete .ace_selected").wait_for()
    page.keyboard.type(":\n")
    assert rules_in(page).rstrip(" ") == MINE + "checks:\n"


def test_an_inherited_example_that_fails_is_a_note(page):
    page.click("#editor")
    page.keyboard.press("Control+a")
    page.keyboard.insert_text("extends: paper\npatterns: [{id: all, match: '.+', say: '{answer}'}]")
    page.locator("#faults .remark", has_text="an inherited example fails").first.wait_for()
    assert texts(page, ".fault") == []


def test_a_search_marks_its_match_on_the_tree_and_names_a_typo(page):
    page.select_option("#search-by", "path")
    page.fill("#search", "self[pay] >agnet")
    page.keyboard.press("Enter")
    page.locator("#search-fault", has_text='did you mean "agent"').wait_for()
    page.fill("#search", "self[pay] >agent >pobj")
    page.keyboard.press("Enter")
    page.locator(".found .matched").first.wait_for()
    assert texts(page, ".found .matched .word") == ["paid ✓", "David ✓"]
    assert "pay" in texts(page, ".found .lemma")


def test_a_stray_label_is_shown_as_ones_own_and_can_be_undone(page):
    pair = opened(page, "Ortega")
    pair.locator("> summary").focus()
    page.keyboard.press("n")
    pair.get_by_text("Your label is REJECTED, and the corpus says VALIDATED").wait_for()
    page.click("#tab-labelling")
    page.get_by_text("Your own labels").click()
    page.get_by_label("Undo the label of 1/1").click()
    page.get_by_label("Undo the label of 1/1").wait_for(state="detached")
    page.click("#tab-pairs")
    pair.get_by_text("The corpus says VALIDATED").wait_for()
    pair.locator("> summary").click()


def test_the_keyboard_gets_through_the_label_tab(page):
    page.click("#tab-labelling")
    reached = []
    for _ in range(9):
        page.keyboard.press("Tab")
        reached.append(page.evaluate("document.activeElement.textContent"))
    assert reached[-2:] == ["Export a workbook", "Export CSV"]


def test_a_typed_pair_gets_a_verdict_that_follows_the_rules(page):
    page.click("#tab-typed")
    pair = "Who rescued the club?", "Lund", "Lund bailed out the club."
    for name, value in zip(("question", "answer", "text"), pair, strict=True):
        page.fill(f"#typed [name={name}]", value)
    page.locator("#typed .verdict b", has_text="REJECTED").wait_for()
    add(page, BAILING)
    page.locator("#typed .verdict b", has_text="VALIDATED").wait_for()
    assert page.locator("#typed .tree").count() == 2


def test_training_can_be_cancelled_and_adapting_names_its_network(page, bench):
    add(page, "method: lexical\n")
    settled(page).click("#tab-settings")
    page.get_by_text("Train afresh").click()
    page.locator("#task-train").get_by_text("Cancel").click()
    page.wait_for_selector("#task-train", state="detached")
    assert ("model" in rules_in(page), list(bench.folder.glob("mine.*.yaml"))) == (False, [])
    page.get_by_role("button", name="Adapt").click()
    page.get_by_text("trained on the pairs in view").wait_for()
    page.get_by_text("too small to trust").wait_for()
    assert yaml.safe_load(rules_in(page))["methods"] == {"lexical": {"model": "mine.lexical.yaml"}}
    said = page.inner_text("#alerts")
    assert f"Adapted on the {scores(page)['labelled']} labelled pairs in view" in said
    assert f"On the {scores(page, 'held back')['labelled']} held back, macro-F went from" in said
    page.click("#undo")
    until_text(page, MINE + "method: lexical\n")
    assert list(bench.folder.glob("mine.*.yaml")) == []


def test_labels_are_typed_and_exported_and_markup_stays_text(page, bench):
    page.click("#tab-labelling")
    for _ in range(2):
        answer = page.locator("#labelling dd").nth(1).inner_text()
        page.keyboard.press({"David": "y", MARKUP: "n"}[answer])
    page.get_by_text("Export CSV").click()
    page.get_by_text("Wrote pairs.labelled.csv").wait_for()
    with (bench.folder / "pairs.labelled.csv").open(encoding="utf-8-sig", newline="") as file:
        labels = [(row["answer"], row["label"]) for row in csv.DictReader(file)]
    assert (len(labels), labels[4:6]) == (len(ROWS), [("David", "VALIDATED"), (MARKUP, "REJECTED")])
    assert ave("check", bench.folder / "pairs.labelled.csv").status == 0
    page.locator("#own-labels", has_text="Your own labels (2)").wait_for()
    assert page.locator("main img").count() == 0


def test_a_file_that_changed_on_disk_is_followed_and_never_overwritten_unasked(page, bench):
    bench.rules.write_text(theirs := MINE + "# theirs\n")
    until_text(page, theirs)
    add(page, "# mine\n")
    settled(page)
    bench.rules.write_bytes(b"# My rules\r\n# theirs again\n")
    page.keyboard.press("Control+s")
    page.get_by_text("nothing was saved").wait_for()
    assert b"again" in bench.rules.read_bytes()
    page.locator("#alerts .both mark", has_text="# theirs again").wait_for()
    assert texts(page, "#alerts .both mark")[-2:] == ["# mine", "# theirs again"]
    page.get_by_text("Overwrite it with mine").click()
    page.wait_for_selector("#save:disabled")
    assert bench.rules.read_bytes() == (theirs + "# mine\n").replace("\n", "\r\n").encode()
    page.get_by_text("1 other version").click()
    page.get_by_text("Restore", exact=True).click()
    until_text(page, "# My rules\n# theirs again\n")


def test_a_reload_and_a_second_tab_lose_nothing(page, bench, browser):
    add(page, "# one\n")
    page.reload()
    until_text(settled(page), MINE + "# one\n")
    other = browser.new_page()
    other.route("**/api/edit*", lambda route: route.abort())
    other.goto(bench.address)
    add(settled(other), "# from the other\n")
    add(page, "# two\n")
    settled(page)
    other.unroute("**/api/edit*")
    other.get_by_text("Keep what I typed").wait_for()
    assert rules_in(page) == MINE + "# one\n# two\n"
    other.get_by_text("Keep what I typed").click()
    until_text(page, MINE + "# one\n# from the other\n")
    page.locator("#versions", has_text="# two").wait_for()
    other.close()


@pytest.mark.parametrize("path", ["/", "/editor.js", "/workbench.js", "/api/state"])
def test_nothing_is_served_without_the_token_the_host_and_the_origin(bench, path):
    given = {} if "api" in path else None
    refused = [{"query": ""}, {"query": "token=%C3%A9"}]
    refused += [{"Host": "example.test"}, {"Origin": "http://example.test"}, {"Origin": "null"}]
    assert request(bench.address, path, given)[0] == 200
    assert {request(bench.address, path, given, **each)[0] for each in refused} == {403}


def test_no_file_outside_the_project_is_read_or_written(page, bench):
    (bench.folder / "link.yaml").symlink_to(outside := bench.folder.parent / "outside.yaml")
    lines = ["include: ../outside.yaml", "include: link.yaml", f"extends: {outside}"]
    for line in [*lines, "extends: en\nsyntactic: {weights: ../outside.yaml}"]:
        page.click("#editor")
        page.keyboard.press("Control+a")
        page.keyboard.insert_text(line)
        assert "no rule file or table of the project" in settled(page).inner_text("#faults")
        assert "private_words" not in request(bench.address, "/api/state", {})[1]
    for name in (str(outside), "../outside.yaml", "link.yaml", "pairs.jsonl"):
        assert request(bench.address, "/api/read", {"name": name})[0] == 422
        assert request(bench.address, "/api/edit", {"name": name, "text": "", "stamp": 0})[0] == 422


def test_a_missing_corpus_is_an_error_that_starts_no_file():
    ran = ave("workbench", "nothing.csv", "--no-browser", "--port", 0)
    assert (ran.status, "nothing.csv" in ran.err, list(Path().iterdir())) == (2, True, [])
