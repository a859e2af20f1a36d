"""A seeded search for input on which a rule file's regexes are slow.

python benchmarks/regexes.py [--rules en es] [--tries 40] [--seed 0] [--questions 0]

Each regex is tried on runs of one short unit, as long as an answer may be. The units are marks,
numbers and the regex's own words. The patterns are tried on questions that are built alike.
"""

import random
import re
import time
from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from ave import Validator
from ave.analysis.records import one_line
from ave.analysis.regexes import Regex, time_limit
from ave.analysis.word_class import WordTest
from ave.config.loading import load_rules
from ave.config.regex_checks import regexes_of, sections
from ave.errors import AveError, LimitError

_UNITS = [
    *'.*_-[(<`"# \n1a',
    "12,",
    "1 ",
    "1.",
    "a ",
    "a.",
    "a-",
    "Ab ",
    "abcs ",
    "A1",
    ", ",
    "**a ",
]
# A tenth of the time after which a run stops.
_SLOW_SECONDS = 0.1


def runs(words: Sequence[str], length: int, tries: int, chance: random.Random) -> Iterator[str]:
    pool = [*_UNITS, *(f"{word} " for word in chance.choices(words or ["a"], k=len(_UNITS)))]
    mixed = ("".join(chance.choices(pool, k=chance.randint(1, 3))) for _ in range(tries))
    for number, unit in enumerate([*_UNITS, *mixed]):
        opening = "".join(
            chance.choices(pool[len(_UNITS) :], k=number % 3 * (number >= len(_UNITS)))
        )
        yield (opening + unit * length)[: length - 1] + chance.choice("!x.")


def report(name: str, work: Callable[[str], object], texts: Iterator[str], slow: float) -> bool:
    for text in texts:
        start, note = time.process_time(), ""
        try:
            work(text)
        except AveError as error:
            note = "(stopped)" if isinstance(error, LimitError) else str(error)
        if (seconds := time.process_time() - start) > slow or note:
            print(f"{name}: {seconds:.2f} s on {text[:30]!r} {note}", flush=True)
            return True
    return False


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rules", nargs="+", default=["en", "es", "de", "ro", "ud"])
    parser.add_argument("--tries", type=int, default=40, help="mixed units for each regex")
    parser.add_argument("--questions", type=int, default=0, help="tries for the patterns")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    seen, found = set[str](), 0
    for name in arguments.rules:
        rules, chance = load_rules(name).settings, random.Random(arguments.seed)
        for keys, section in sections(rules):
            for own, source in (each for each in regexes_of(section) if each[1] not in seen):
                seen.add(source)
                place = ".".join(map(str, (name, *keys, *own)))
                words = re.findall(r"(?<![\\{<])\b[^\W\d_]{2,}", source)
                texts = runs(words, rules.limits.answer, arguments.tries, chance)
                if keys[0] not in ("replies", "passages"):  # The others never see a line break.
                    texts = map(one_line, texts)
                expression = Regex(source, place)
                is_whole = isinstance(section, WordTest) or own[0] == "asked_by"
                work = expression.fullmatch if is_whole else expression.matches
                with time_limit(3 * _SLOW_SECONDS):
                    found += report(place, work, texts, _SLOW_SECONDS)
        if arguments.questions:
            asked = " ".join(case.question for each in rules.patterns for case in each.examples)
            judge = partial(Validator.from_rules(name).validate, answer="x", text="x")
            judge(asked[: rules.limits.question])  # Loads the parser.
            for text in runs(asked.split(), rules.limits.question, arguments.questions, chance):
                found += report(f"{name}.patterns", judge, iter([text]), 30 * _SLOW_SECONDS)
    print(f"{found} slow, of {len(seen)} regexes")
    raise SystemExit(bool(found))


if __name__ == "__main__":
    main()
