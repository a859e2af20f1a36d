"""A corpus, read and checked to its end, then held on disk so that memory stays flat."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby
from operator import attrgetter
from typing import Any
from weakref import finalize

from ave.analysis.records import one_line
from ave.corpus.records import Pair, Unanswered
from ave.errors import Fault, FileError, Place, shortened

_COLUMNS = ", ".join(Pair._fields)
_PLAIN = Pair._fields.index("passages")


def scratch_database(owner: object) -> sqlite3.Connection:
    """A temporary file that SQLite deletes itself, even after a crash."""
    database = sqlite3.connect("", check_same_thread=False)
    database.execute("PRAGMA journal_mode = OFF")
    finalize(owner, database.close)
    return database


def _stored(pair: Pair) -> tuple[Any, ...]:
    values = pair._replace(text="") if pair.passages else pair
    return *values[:_PLAIN], *(json.dumps(each, ensure_ascii=False) for each in values[_PLAIN:])


def _restored(row: Sequence[Any]) -> Pair:
    passages, *others = map(json.loads, row[_PLAIN:])
    pair = Pair._make([*row[:_PLAIN], (), *(tuple(map(tuple, each)) for each in others)])
    return pair.with_text(passages) if passages else pair


class Corpus:
    """Pairs in input order. Missing ids are numbered from 1, passing over those that are taken."""

    def __init__(self, name: str, items: Iterable[Pair | Unanswered]) -> None:
        self.name = name
        self._held: tuple[list[Pair], list[list[Pair]]] | None = None
        self._database = scratch_database(self)
        self._database.executescript(
            f"""CREATE TABLE pairs ({_COLUMNS}, number INTEGER);
                CREATE INDEX by_question ON pairs (number, answer_id);
                CREATE TABLE questions (number INTEGER PRIMARY KEY, id, wording, line);
                CREATE INDEX by_id ON questions (id, wording);"""
        )
        for item in items:
            self._add(item)
        if not len(self):
            hint = "a corpus has <q> and <a> elements, or rows of question, answer and text"
            raise FileError(Fault(Place(name), "there are no answers in it", hint))
        self.groups_by_id = not self._count("SELECT max(id = '') FROM questions")
        self._number_the_unnamed()

    def __len__(self) -> int:
        return self._count("SELECT max(rowid) FROM pairs")

    def __iter__(self) -> Iterator[Pair]:
        # A generator, so that the corpus and its database live as long as the loop.
        query = f"SELECT {_COLUMNS} FROM pairs"
        yield from self._held[0] if self._held else map(_restored, self._database.execute(query))

    def keep_in_memory(self, most: int) -> None:
        """For a corpus that is gone through again and again, and no longer changes."""
        if len(self) <= most:
            self._held = list(self), list(self.by_question())

    @property
    def question_count(self) -> int:
        return self._count("SELECT count(*) FROM questions")

    @property
    def languages(self) -> dict[str, int]:
        """Each `lang` that the corpus gives, with the first line that does."""
        query = "SELECT language, min(line) FROM pairs GROUP BY language"
        return dict(self._database.execute(query))

    @property
    def is_labelled(self) -> bool:
        return any(pair.is_judged for pair in self)

    def by_question(self) -> Iterator[list[Pair]]:
        if self._held:
            return iter(self._held[1])
        query = f"SELECT {_COLUMNS} FROM pairs ORDER BY number, rowid"
        pairs = map(_restored, self._database.execute(query))
        return (list(group) for _, group in groupby(pairs, attrgetter("question_id")))

    def without_hypotheses(self) -> "Corpus":
        query = """SELECT wording, id, '', line FROM questions
                   WHERE number NOT IN (SELECT number FROM pairs)"""
        unanswered = map(Unanswered._make, self._database.execute(query))
        return Corpus(self.name, chain((pair._replace(hypothesis="") for pair in self), unanswered))

    def find(self, question_id: str, answer_id: str) -> Pair | None:
        query = f"""SELECT {_COLUMNS} FROM pairs WHERE answer_id = ?
                    AND number = (SELECT number FROM questions WHERE id = ?)"""
        row = self._database.execute(query, (answer_id, question_id)).fetchone()
        return _restored(row) if row else None

    def set_hypothesis(self, pair: Pair, hypothesis: str) -> None:
        query = """UPDATE pairs SET hypothesis = ? WHERE answer_id = ?
                   AND number = (SELECT number FROM questions WHERE id = ?)"""
        self._database.execute(query, (hypothesis, pair.answer_id, pair.question_id))

    def _count(self, query: str, *values: object) -> int:
        return int(self._database.execute(query, values).fetchone()[0] or 0)

    def _add(self, item: Pair | Unanswered) -> None:
        number = self._question_number(item)
        if isinstance(item, Unanswered):
            return
        if item.answer_id and (earlier := self._answer_line(number, item.answer_id)):
            message = f'answer id "{item.answer_id}" is repeated within its question'
            hint = f"it is also on line {earlier}; give each answer its own"
            raise FileError(Fault(Place(self.name, item.line), message, hint))
        marks = ", ".join("?" * (len(item) + 1))
        self._database.execute(f"INSERT INTO pairs VALUES ({marks})", (*_stored(item), number))

    def _answer_line(self, number: int, answer_id: str) -> int:
        query = "SELECT max(line) FROM pairs WHERE number = ? AND answer_id = ?"
        return self._count(query, number, answer_id)

    def _question_number(self, item: Pair | Unanswered) -> int:
        wording, place = one_line(item.question), Place(self.name, item.line)
        query = "SELECT number, wording, line FROM questions WHERE id = ?"
        if item.question_id:
            known = self._database.execute(query, (item.question_id,)).fetchone()
        else:  # An answer to no question has no rivals, and NULL equals nothing.
            query += " AND wording = ?"
            if wording and isinstance(item, Pair) and item.earlier_turns:
                wording += repr(item.earlier_turns)  # The same words may ask something else.
            known = self._database.execute(query, ("", wording or None)).fetchone()
        if known is None:
            values = item.question_id, wording, item.line
            insert = "INSERT INTO questions VALUES (NULL, ?, ?, ?)"
            return self._database.execute(insert, values).lastrowid or 0
        if known[1].casefold() != wording.casefold():
            message = f'question id "{item.question_id}" is repeated with another wording'
            hint = f'on line {known[2]} it is "{shortened(known[1])}"; give each question its own'
            raise FileError(Fault(place, message, hint))
        return int(known[0])

    def _number_the_unnamed(self) -> None:
        run = self._database.execute
        for number, question_id in run("SELECT number, id FROM questions ORDER BY number"):
            if not question_id:
                free = number
                while self._count("SELECT count(*) FROM questions WHERE id = ?", str(free)):
                    free += 1
                run("UPDATE questions SET id = ? WHERE number = ?", (str(free), number))
                run("UPDATE pairs SET question_id = ? WHERE number = ?", (str(free), number))
            unnamed = "SELECT rowid FROM pairs WHERE number = ? AND answer_id = '' ORDER BY rowid"
            free = 1
            for (row,) in run(unnamed, (number,)).fetchall():
                while self._answer_line(number, str(free)):
                    free += 1
                run("UPDATE pairs SET answer_id = ? WHERE rowid = ?", (str(free), row))
