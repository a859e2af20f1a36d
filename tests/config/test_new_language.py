"""`ave init --language`, and what any language needs: its script, its case and its word order."""

from pathlib import Path

import pytest
import spacy
import yaml
from support import ROOT, ave, corpus, verdict, verdicts, write

from ave.analysis import tokenisers
from ave.analysis.fetch import FetchError, Package
from ave.analysis.records import fold, spans_of
from ave.analysis.values.reader import ValueReader
from ave.config import new_language
from ave.config.loading import load_rules
from ave.engine.assembly import Engine

TABLE = ROOT / "ave" / "config" / "starter_files" / "languages.yaml"


@pytest.fixture(autouse=True)
def channel(monkeypatch):
    """No pipeline is on this machine, and the channel offers what a test puts in the list."""
    offered = []
    monkeypatch.setattr(new_language, "find_pipeline", lambda name: None)
    monkeypatch.setattr(new_language, "first_offered", lambda names: next(iter(offered), None))
    return offered


def started(code, *flags):
    ran = ave("init", "--language", code, *flags)
    assert ran.status == 0, ran.err
    return f"rules/{code}.yaml"


def words(rules, text):
    return Engine.load(rules).analyser.analyse([text])[text].words


def accepted(rules, *pairs):
    return [row["label"] != "REJECTED" for row in verdicts(corpus(*pairs), rules)]


def test_a_pipeline_that_can_be_fetched_is_named(channel):
    channel.append(Package("it_core_news_md", "", b"", 0))
    assert load_rules(started("it")).settings.parser == "it_core_news_md"
    assert load_rules(started("nl", "--parser", "nl_mine")).settings.parser == "nl_mine"


def test_a_pipeline_whose_package_is_missing_is_left_out_with_the_command(channel):
    channel.append(Package("zh_core_web_md", "", b"", 0, ["absent-segmenter"]))
    ran = ave("init", "--language", "zh")
    assert "run `pip install absent-segmenter` and set `parser: zh_core_web_md`" in ran.err
    assert load_rules("rules/zh.yaml").settings.parser is None


def test_offline_a_language_starts_with_no_parser_and_the_cause(monkeypatch):
    def offline(names):
        raise FetchError("conda-forge could not be read (no route)")

    monkeypatch.setattr(new_language, "first_offered", offline)
    assert "(no route)" in ave("init", "--language", "it").err
    rules = load_rules("rules/it.yaml").settings
    assert Path(rules.methods.combined.model).name == "ud.without-parser.yaml"


def test_a_network_of_ones_own_overrules_the_inherited_one_for_no_parser():
    write("own.yaml", "")
    rules = load_rules(write("r.yaml", "extends: ud\nmethods: {combined: {model: own.yaml}}"))
    assert Path(rules.settings.methods.combined.model).name == "own.yaml"


def test_the_table_lists_only_keys_that_init_reads():
    known = {"pipelines", "asks", "at_start", "whether", "not", "replies", "and", "in", "set"}
    known |= {"year", "place", "person", "amount", "cardinals", "scales", "months", "doubtful"}
    table = yaml.safe_load(TABLE.read_text(encoding="utf-8"))
    assert {key for entry in table.values() for key in entry} == known


@pytest.mark.parametrize("code", ["ar", "fr", "hi", "ko", "my", "pt-br", "qqq", "tr", "vi"])
def test_what_init_writes_has_no_fault_and_no_idle_entry(code):
    ran = ave("check", started(code))
    assert (ran.status, ran.err) == (0, "")


def test_a_new_language_judges_at_once_by_its_months_and_number_words():
    text = "La torre ha tre porte e fu aperta il 9 marzo 1890."
    many, when = "Quante porte ha la torre?", "Quando fu aperta la torre?"
    pairs = [(many, "3"), (many, "quattro"), (when, "marzo 1890"), (when, "tre")]
    rules = started("it")
    assert accepted(rules, *((*pair, text) for pair in pairs)) == [True, False, True, False]
    assert "retrain" not in ave("validate", "--rules", rules).err


@pytest.mark.parametrize(
    ("code", "words", "number"),
    [
        ("fr", "quatre-vingt-dix-sept", 97),
        ("fi", "kolmetuhatta", 3000),
        ("fi", "kaksisataakolmekymmentäviisi", 235),
        ("it", "ventuno", 21),
        ("it", "trecentottanta", 380),
        ("pl", "milion", 1_000_000),
        ("pt", "cento e doze", 112),
        ("hi", "तेईस लाख", 2_300_000),
        ("nl", "driehonderddrieëntwintig", 323),
        ("pt", "duzentos e vinte e três", 223),
        ("ru", "двести сорок", 240),
        ("vi", "hai mươi ba", 23),
    ],
)
def test_number_words_add_up_as_the_language_has_it(code, words, number):
    [value] = ValueReader(load_rules(started(code)).settings.values).read(words)
    assert (value.text, [sense.figure for sense in value.senses]) == (words, [number])


@pytest.mark.parametrize(
    ("code", "question", "text", "right", "wrong"),
    [
        ("ar", "بمن التقى الرئيس؟", "التقى الرئيس بجون سميث في لندن.", "جون سميث", "جون براون"),
        ("ru", "В каком городе умер поэт?", "Поэт умер в 1837 году в Риме.", "Риме", "1837"),
        ("th", "ใครสร้างหอคอย", "ไอเฟลสร้างหอคอยในปี 1889", "ไอเฟล", "1889"),
        ("tr", "Şair geçen yıl öldü mü?", "Şair geçen yıl Roma'da öldü.", "evet", "hayır"),
        ("vi", "Lan sống ở nước nào?", "Lan sống ở Việt Nam từ 1990.", "Việt Nam", "1990"),
    ],
)
def test_a_language_with_no_parser_or_tokeniser_judges(
    monkeypatch, code, question, text, right, wrong
):
    monkeypatch.setattr(tokenisers, "missing_packages", list)
    pairs = (question, right, text), (question, wrong, text)
    assert accepted(started(code), *pairs) == [True, False]


@pytest.mark.parametrize(
    ("text", "verdicts_for"),
    [("850 euros", [True, False]), ("850 dollars", [False, True])],
)
def test_a_currencys_sign_matches_its_name(text, verdicts_for):
    pairs = [("Combien coûte le vélo ?", f"850 {sign}", f"Le vélo coûte {text}.") for sign in "€$"]
    assert accepted(started("fr"), *pairs) == verdicts_for


def test_each_known_language_has_an_example_of_its_own():
    known = yaml.safe_load(TABLE.read_text(encoding="utf-8"))
    examples = yaml.safe_load(TABLE.with_name("examples.yaml").read_text(encoding="utf-8"))
    assert {code: len(each) for code, each in examples.items()} == dict.fromkeys(known, 5)
    rows = ave("validate", "--rules", started("pt-br"), "--format", "jsonl").rows
    assert [(row["hypothesis"], row["label"]) for row in rows] == [
        ("Joana construiu a torre.", "SELECTED"),
        ("Pedro construiu a torre.", "REJECTED"),
    ]


def test_rewrite_shows_what_validate_judges():
    asked, text = "Est-ce que Léa dort ?", "Léa dort."
    pairs = (asked, "oui"), ("Qui dort ?", "Léa"), ("Citez un nom.", "Léa")
    path = corpus(*((*pair, text) for pair in pairs))
    rules = started("fr")
    shown = ave("rewrite", path, "--rules", rules, "--format", "jsonl").rows
    said = [
        [(row["hypothesis"], row["rule"]) for row in rows]
        for rows in (shown, verdicts(path, rules))
    ]
    assert said[0] == said[1]
    assert said[0][0] == ("Léa dort.", "any-yes-or-no")
    assert asked not in ave("rewrite", path, "--rules", rules, "--unmatched").out
    typed = ave("rewrite", "--rules", rules, "--question", asked, "--answer", "non").out
    assert typed.split() == ["1/1", "any-yes-or-no", "Léa", "dort."]


def test_with_no_parser_a_plain_negation_is_seen():
    pairs = [
        ("Kim imzaladı?", "Ali", f"Ali belgeyi {verb}.") for verb in ("imzaladı", "imzalamadı")
    ]
    assert accepted(started("tr"), *pairs) == [True, False]


def test_with_no_word_lists_the_tagger_finds_the_question_word():
    rules = write("r.yaml", "extends: ud\nlanguage: es\nparser: es_core_news_md")
    found = verdict("¿En qué ciudad nació Picasso?", "Málaga", "Picasso nació en Málaga.", rules)
    assert found["hypothesis"] == "En Málaga nació Picasso."


def test_a_regional_code_has_its_languages_tokeniser():
    rules = write("r.yaml", "extends: ud\nlanguage: en-gb")
    assert [word.text for word in words(rules, "I can't")] == ["I", "ca", "n't"]


def test_a_missing_tokeniser_is_named_and_the_answer_is_still_found(monkeypatch):
    monkeypatch.setattr(tokenisers, "missing_packages", list)
    pair = "誰が塔を建てましたか？", "エッフェル", "エッフェルは1889年に塔を建てた。"
    ran = ave("validate", corpus(pair), "--rules", started("ja"), "--format", "jsonl")
    assert "run `pip install sudachipy sudachidict-core`" in ran.err
    [row] = ran.rows
    assert (row["label"], row["hypothesis"]) == ("SELECTED", "エッフェルが塔を建てましたか。")


def test_a_pipeline_on_disk_names_the_package_that_it_lacks():
    nlp = spacy.blank("xx")
    nlp.meta["requirements"] = ["absent-segmenter>=1"]
    nlp.to_disk("pipeline")
    ran = ave("validate", "--rules", write("r.yaml", "extends: paper\nparser: ./pipeline"))
    assert "run `pip install absent-segmenter`" in ran.err


def test_a_pipeline_with_no_parser_splits_sentences_and_says_what_is_off():
    spacy.blank("it").to_disk("pipeline")
    rules = started("it", "--parser", "pipeline")
    assert [word.sentence for word in words(rules, "Piove. Nevica")] == [0, 0, 1]
    assert "pipeline has no dependency parser" in ave("validate", "--rules", rules).err


@pytest.mark.parametrize(
    ("part", "text", "spans"),
    [
        ("北京", "他住在北京。", [(3, 5)]),
        ("1898", "于1898年", [(1, 5)]),
        ("189", "于1898年", []),
        ("서울", "서울에서", [(0, 2)]),
        ("राम", "रामायण", []),
        ("ırmak", "Irmak", [(0, 5)]),
        ("istanbul", "İSTANBUL", [(0, 8)]),
        ("kır", "kir", []),
        ("Αθήνας", "ΑΘΗΝΑΣ", [(0, 6)]),
    ],
)
def test_an_answer_is_found_by_its_scripts_rules(part, text, spans):
    assert spans_of(part, text) == spans


def test_letters_fold_as_the_language_has_it():
    assert [word.form for word in words(started("tr"), "IRMAK İzmir")] == ["ırmak", "izmir"]
    assert fold("ΟΔΟΣ") == fold("οδός")


def test_a_greek_question_ends_in_its_own_mark_and_may_be_in_capitals():
    found = verdict("ΠΟΤΕ ΑΝΟΙΞΕ;", "1890", "Άνοιξε το 1890.", started("el"))
    assert (found["rule"], found["hypothesis"]) == ("any-when", "Το 1890 Άνοιξε.")


def test_a_german_year_is_parted_from_the_stop_that_ends_its_sentence():
    kept = write("r.yaml", "extends: ud\nlanguage: de")
    split = [[word.text for word in words(each, "3. Mai 1921.")] for each in (kept, started("de"))]
    assert split == [["3.", "Mai", "1921."], ["3.", "Mai", "1921", "."]]


def test_a_particle_joins_its_verb_on_the_side_that_is_set():
    edit = "extends: paper\nparticles: {tag: RP}\nword_order: {particle: %s}"
    lemmas = [
        words(write("r.yaml", edit % side), "They gave up.")[1].lemma
        for side in ("before", "after")
    ]
    assert lemmas == ["upgive", "give up"]


def test_the_weight_table_of_ud_is_not_held_to_one_parsers_labels():
    table = (ROOT / "weights" / "ud.yaml").read_text(encoding="utf-8")
    rules = write("r.yaml", "extends: paper\nsyntactic: {weights: w.yaml}")
    write("w.yaml", table)
    assert ave("check", "--parser", rules).status == 0
    write("w.yaml", table.replace("for_any_parser: true", "for_any_parser: false"))
    assert "never emits these relations" in ave("check", "--parser", rules).err


def test_a_table_that_shares_only_the_roots_label_with_the_parser_is_refused():
    relations = "relations: {a: {weight: 1, labels: [ROOT, sb]}}\nother_relations: 1"
    write("w.yaml", "categories: {all: {weight: 1, words: {pos: NOUN}}}\n" + relations)
    edit = "extends: paper\nsyntactic: {weights: w.yaml, root_label: %s}"
    messages = [ave("check", "--parser", write("r.yaml", edit % x)).err for x in ("ROOT", "top")]
    assert ["covers none" in message for message in messages] == [True, False]


def test_an_answer_fits_with_its_own_preposition_and_a_clock_is_read_as_the_locale_writes_it():
    asked, text = "Quand ouvre la mairie ?", "La mairie ouvre à 8h30."
    answers = "À 8h30.", "8 h 30", "à 08:30", "À 9h30.", "La mairie ouvre ses portes à 8h30."
    path, rules = corpus(*((asked, each, text) for each in answers)), started("fr")
    rows = verdicts(path, rules)
    assert rows[0]["hypothesis"] == "À 8h30 ouvre la mairie."
    assert [row["label"] != "REJECTED" for row in rows[:4]] == [True, True, True, False]
    counted = ave("coverage", path, "--rules", rules, "--format", "json").json
    assert (counted["matched_question_share"], counted["openings"]) == (1, [])
