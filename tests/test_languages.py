"""Spanish and German, through their rule files and real parsers."""

import unicodedata
from functools import cache

import pytest
from support import ROOT, ave, write

from ave import Validator
from ave.engine.assembly import Engine

LANGUAGES = ["es", "de"]


@cache
def validator(language):
    return Validator.from_rules(language)


def rewritten(language, question, answer):
    return validator(language).validate(question, answer, answer).hypothesis


def features(language, question, answer, text):
    return validator(language).validate(question, answer, text).features


def coverage(language, question, answer, text):
    return features(language, question, answer, text)["place.coverage"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_files_name_only_labels_that_the_parser_emits(language):
    ran = ave("check", "--parser", language)
    assert (ran.status, (ran.out + ran.err).strip()) == (0, f"{language}: no faults")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_right_answer_of_the_example_corpus_outscores_its_wrong_rivals(language):
    corpus = ROOT / "examples" / f"{language}.xml"
    rows = ave("validate", corpus, "--rules", language, "--format", "jsonl").rows
    right = [row for row in rows if row["gold"] == "VALIDATED"]
    assert right
    for row in right:
        rivals = [each for each in rows if each["question_id"] == row["question_id"]]
        assert row["label"] != "REJECTED"
        assert all(each["score"] < row["score"] for each in rivals if each not in right)


@pytest.mark.parametrize(
    ("language", "pair"),
    [
        ("es", ("¿Dónde nació Núñez?", "Logroño", "Núñez nació en Logroño.")),
        ("de", ("Wo mündet die Würm?", "in Süddeutschland", "Die Würm mündet in Süddeutschland.")),
    ],
)
def test_decomposed_letters_give_the_same_verdict(language, pair):
    decomposed = [unicodedata.normalize("NFD", part) for part in pair]
    one, other = (validator(language).validate(*each) for each in (decomposed, pair))
    # Offsets count the characters as they were given.
    assert (one.score, one.reason, one.features) == (other.score, other.reason, other.features)


@pytest.mark.parametrize(
    "question", ["¿Quién fundó Lima?", "Quién fundó Lima?", "quién fundó Lima", "¿Quien fundó Lima"]
)
def test_spanish_question_marks_and_the_question_words_accent_are_optional(question):
    assert rewritten("es", question, "Pizarro") == "Pizarro fundó Lima."


@pytest.mark.parametrize(
    ("question", "answer", "hypothesis"),
    [
        ("¿De qué país procede el tango?", "Argentina", "El tango procede de Argentina."),
        ("¿Para quién trabajó Goya?", "para el rey", "Goya trabajó para el rey."),
        ("¿A qué mar llega el Ebro?", "el Mediterráneo", "El Ebro llega al Mediterráneo."),
        ("¿Hasta cuándo reinó Felipe II?", "1598", "Felipe II reinó hasta 1598."),
    ],
)
def test_a_spanish_preposition_moves_with_the_answer(question, answer, hypothesis):
    assert rewritten("es", question, answer) == hypothesis


@pytest.mark.parametrize(
    ("question", "answer", "hypothesis"),
    [
        ("¿Cuántos satélites tiene Marte?", "dos", "Marte tiene dos satélites."),
        ("¿Cuántas patas tiene la araña?", "ocho", "La araña tiene ocho patas."),
        ("¿Cuánto pesa la campana?", "dos toneladas", "La campana pesa dos toneladas."),
        ("¿Quiénes fundaron Cádiz?", "los fenicios", "Los fenicios fundaron Cádiz."),
        ("¿Cuáles son sus colores?", "rojo y azul", "Sus colores son rojo y azul."),
    ],
)
def test_spanish_question_words_inflect(question, answer, hypothesis):
    assert rewritten("es", question, answer) == hypothesis


def test_spanish_clitics_stay_before_their_verb():
    assert rewritten("es", "¿Cuándo se lo entregó el rey?", "1492") == (
        "El rey se lo entregó en 1492."
    )


def test_a_spanish_verb_is_found_with_a_clitic_attached():
    text = "El rey decidió venderla en 1819."
    assert coverage("es", "¿Cuándo decidió vender el rey?", "1819", text) > 0.9


def test_a_conjunction_is_not_taken_for_a_question_word_without_its_accent():
    question = "Cuando murió el rey, ¿quien heredó el trono?"
    assert rewritten("es", question, "su hija") == "Cuando murió el rey, su hija heredó el trono."


def test_spanish_words_match_without_their_accents():
    text = "Bolívar murió en Santa Marta."
    assert coverage("es", "donde murio Bolivar", "Santa Marta", text) == 1


def test_the_spanish_enye_is_not_an_n():
    assert coverage("es", "¿Dónde está la peña?", "Soria", "La pena está en Soria.") < 1


@pytest.mark.parametrize(
    ("question", "answer", "hypothesis"),
    [
        ("Wann ist Goethe gestorben?", "1832", "Goethe ist 1832 gestorben."),
        ("Wann dankte der Kaiser ab?", "1918", "Der Kaiser dankte 1918 ab."),
        ("Wo kam der Zug an?", "Basel", "Der Zug kam in Basel an."),
    ],
)
def test_the_german_verb_stays_second_and_its_bracket_last(question, answer, hypothesis):
    assert rewritten("de", question, answer) == hypothesis


@pytest.mark.parametrize(
    ("question", "answer", "hypothesis"),
    [
        ("Worauf wartet der Bauer?", "Regen", "Der Bauer wartet auf Regen."),
        ("Wovon lebt der Panda?", "von Bambus", "Der Panda lebt von Bambus."),
        ("Wofuer steht das Zeichen?", "Eisen", "Das Zeichen steht fuer Eisen."),
    ],
)
def test_a_german_wo_compound_gives_back_its_preposition(question, answer, hypothesis):
    assert rewritten("de", question, answer) == hypothesis


@pytest.mark.parametrize(
    ("question", "answer", "hypothesis"),
    [
        ("Welcher Hund biss den Boten?", "der Dackel", "Der Dackel biss den Boten."),
        ("Welchen Hund fütterte der Bote?", "der Dackel", "Der Bote fütterte den Dackel."),
        ("Mit welchem Schiff fuhr er?", "das alte Boot", "Er fuhr mit dem alten Boot."),
        ("Zu welcher Gruppe gehört Rügen?", "die Inselgruppe", "Rügen gehört zur Inselgruppe."),
    ],
)
def test_the_german_answer_takes_the_case_of_the_question_word(question, answer, hypothesis):
    assert rewritten("de", question, answer) == hypothesis


def test_a_split_german_verb_matches_the_whole_one():
    text = "Der Kaiser hat 1918 abgedankt."
    assert coverage("de", "Wann dankte der Kaiser ab?", "1918", text) == 1


@pytest.mark.parametrize("compound", ["Hafenanlage", "Seehafen"])
def test_a_german_noun_is_found_in_a_compound(compound):
    question = "Wann brannte der Hafen?"
    found = coverage("de", question, "1842", f"1842 brannte {compound} Nord.")
    assert found > coverage("de", question, "1842", "1842 brannte Speicher Nord.")


def test_two_german_compounds_match_by_the_part_that_they_share():
    question = "Wann brannte das Schlossdach?"
    found = coverage("de", question, "1842", "1842 brannte die Schlosskapelle.")
    assert found > coverage("de", question, "1842", "1842 brannte die Kapelle.")


def test_the_end_of_a_german_compound_says_what_is_asked_for():
    question, text = "In welchem Geburtsjahr steht Bach im Register?", "Bach: Eisenach, 1685."
    assert features("de", question, "1685", text)["kind.fit"] == 1
    assert features("de", question, "Eisenach", text)["kind.mismatch"] == 1


def test_german_sharp_s_and_umlauts_match_when_spelled_out():
    text = "Die Straße nach Köln öffnete 1932."
    assert coverage("de", "Wann oeffnete die Strasse nach Koeln?", "1932", text) == 1


@pytest.mark.parametrize(
    ("language", "question", "right", "wrong"),
    [
        ("es", "¿Cuándo ardió?", "en el siglo XVI", "cuarenta"),
        ("es", "¿Cuántos barcos ardieron?", "veintitrés", "el 3 de mayo"),
        ("de", "Wann brannte es?", "im 16. Jahrhundert", "vierzig"),
        ("de", "Wie viele Schiffe brannten?", "dreiundzwanzig", "am 3. Mai"),
    ],
)
def test_dates_and_numbers_are_told_without_entities(language, question, right, wrong):
    text = f"{right}; {wrong}."
    assert features(language, question, right, text)["kind.fit"] == 1
    assert features(language, question, wrong, text)["kind.fit"] < 1


@pytest.mark.parametrize(
    ("language", "question", "answer", "text"),
    [
        ("es", "¿Quién escribió la novela?", "Cervantes", "La novela fue escrita por Cervantes."),
        ("de", "Wer schrieb den Roman?", "Fontane", "Der Roman wurde von Fontane geschrieben."),
        ("de", "Wer schrieb den Roman?", "Fontane", "Fontane hat den Roman geschrieben."),
    ],
)
def test_equivalent_constructions_give_the_answer_one_role(language, question, answer, text):
    found = features(language, question, answer, text)
    assert (found["proof.answer_link"], found["proof.links"]) == (1, 1)


@pytest.mark.parametrize(
    ("language", "question", "answer", "text"),
    [
        ("es", "¿Quién escribió la novela?", "Quevedo", "Quevedo no escribió la novela."),
        ("de", "Wer schrieb den Roman?", "Schiller", "Schiller schrieb den Roman nicht."),
        ("de", "Wer schrieb den Roman?", "Schiller", "Schiller hat den Roman nie geschrieben."),
    ],
)
def test_a_negated_text_counts_against_the_answer(language, question, answer, text):
    assert features(language, question, answer, text)["denied.by_text"] == 1


@pytest.mark.parametrize(
    ("language", "corpus"), [("es", "es.plain.csv"), ("de", "de.plain.csv"), ("ro", "ro.csv")]
)
def test_the_plain_cases_get_their_labels(language, corpus):
    ran = ave("validate", ROOT / "examples" / corpus, "--rules", language, "--format", "jsonl")
    wrong = [row for row in ran.rows if (row["label"] == "REJECTED") != (row["gold"] == "REJECTED")]
    assert ran.rows
    assert [(row["question"], row["answer"]) for row in wrong] == []


def test_a_subtype_that_no_rule_names_is_read_as_its_relation():
    def relations(edit):
        analyser = Engine.load(write("r.yaml", f"extends: ro\n{edit}")).analyser
        [parse] = analyser.analyse(["A fost anunțat că trenul întârzie."]).values()
        return {
            word.relation for word in parse.words if word.relation.startswith(("csubj", "aux:"))
        }

    assert relations("") == {"csubj", "aux:pass"}
    for edit in ("subtypes: all", "classes: {clause: {relation: 'csubj:pass'}}"):
        assert relations(edit) == {"csubj:pass", "aux:pass"}
