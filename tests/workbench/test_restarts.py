"""What the workbench finds when it starts, each time with a server of its own."""

import json
import time
from pathlib import Path

import pytest
from benches import (
    ROWS,
    add,
    request,
    rules_in,
    served,
    settled,
    texts,
    until_text,
)
from browsers import chromium
from support import corpus, write

PAPER = "extends: paper\n"


@pytest.fixture
def tabs():
    with chromium() as browser:
        context = browser.new_context()
        context.set_default_timeout(60_000)
        yield context


def opened_at(tabs, address):
    page = tabs.new_page()
    page.goto(address)
    return settled(page)


def sent(address):
    while not json.loads(request(address, "/api/state", {})[1])["is_judged"]:
        time.sleep(0.05)
    return json.loads(request(address, "/api/verdicts", {})[1])


def test_what_two_tabs_typed_while_the_server_was_stopped_is_all_there(tabs):
    corpus(ROWS[4])
    with served(".", "corpus.jsonl", "--rules", "paper") as address:
        pages = [opened_at(tabs, address) for _ in range(2)]
        add(pages[0], "# sent\n")
        until_text(pages[1], PAPER + "# sent\n")
    for page, text in zip(pages, ("# one\n", "# two\n"), strict=True):
        add(page, text)
        page.get_by_text("The workbench has stopped").wait_for()
        page.close()
    with served(".", "corpus.jsonl", "--rules", "paper") as address:
        page = opened_at(tabs, address)
        page.get_by_text("1 other version").wait_for()
        assert sorted(texts(page, "#versions mark")) == ["# one", "# two"]
        assert rules_in(page).startswith(PAPER + "# sent\n")
    assert Path("my-paper.yaml").read_text() == PAPER


def test_a_typo_and_a_damaged_file_at_the_start_and_a_token_that_works_once(tabs):
    write("base.yaml", PAPER)
    write("project/mine.yaml", "extends: ../base.yaml\nseed: [1\n")
    write("project/.mine.yaml.unsaved.json", '{"mine.yaml": ["# my wo')
    corpus(ROWS[4], name="project/c.jsonl")
    browser = write("browser", f'#!/bin/sh\necho "$1" > "{Path.cwd()}/told"\n').resolve()
    browser.chmod(0o755)
    with served("project", "c.jsonl", "--rules", "mine.yaml", BROWSER=str(browser)) as printed:
        while not (Path("told").exists() and (told := Path("told").read_text().strip())):
            time.sleep(0.05)
        assert request(told, "/api/state", {})[0] == 403
        page = opened_at(tabs, told)
        assert (told != printed, request(told, "/")[0], "token" in page.url) == (True, 403, False)
        page.reload()
        page.locator("#alerts", has_text="is damaged").wait_for()
        page.click("#editor")
        page.keyboard.press("Control+a")
        page.keyboard.insert_text("extends: ../base.yaml\nseed: 1\n")
        page.get_by_text("The rules are sound").wait_for()
    assert "# my wo" in Path("project/mine.yaml.unsaved.json.damaged-1").read_text()


def test_labels_belong_to_their_corpus_and_a_changed_corpus_wins(tabs):
    def table(*labels):
        rows = (
            f"n{n},Who built mill {n}?,Eva,Eva built it.,{e},1.10\n" for n, e in enumerate(labels)
        )
        return "Note,input,response,context,Label,Note\n" + "".join(rows)

    write("a.csv", table(*[""] * 30)).chmod(0o600)
    with served(".", "a.csv", "--rules", "paper") as address:
        first = sent(address)
        for row in (*first["rows"], *first["held_to_label"]):
            request(address, "/api/label", {"number": row["number"], "gold": "REJECTED"})
        request(address, "/api/export", {"ending": ".csv"})
    exported = Path("a.labelled.csv")
    assert exported.read_text("utf-8-sig").splitlines()[:2] == [
        "Note,input,response,context,Label,Note (6)",
        "n0,Who built mill 0?,Eva,Eva built it.,REJECTED,1.10",
    ]
    assert exported.stat().st_mode & 0o777 == 0o600
    write("b.csv", table(*[""] * 30))
    with served(".", "b.csv", "--rules", "paper") as address:
        assert {row["gold"] for row in sent(address)["rows"]} == {""}
    write("a.csv", table(*["yes"] * 15, *[""] * 15))
    with served(".", "a.csv", "--rules", "paper") as address:
        page, later = opened_at(tabs, address), sent(address)
        assert later["held"] == first["held"] > 0
        for row in later["rows"]:
            assert row["gold"] == ("VALIDATED" if int(row["question_id"]) <= 15 else "REJECTED")
        page.click("#tab-labelling")
        page.locator("#own-labels", has_text="REJECTED, until the corpus changed").wait_for()


def test_a_search_reads_the_whole_of_a_long_text():
    text = "Eva built the mill. " + "The rain fell on the long road. " * 100 + "Otto paid the bill."
    corpus(("Who built the mill?", "Eva", text))
    with served(".", "corpus.jsonl") as address:
        sent(address)
        found = request(address, "/api/search", {"kind": "phrase", "query": "X paid Y"})[1]
    assert json.loads(found) == {"0": ["X = Otto; Y = bill"]}
