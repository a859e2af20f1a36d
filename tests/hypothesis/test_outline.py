"""A pattern's outline lets through every question that the pattern takes."""

import pytest

from ave.engine.assembly import Engine
from ave.hypothesis.expression import Expression
from ave.hypothesis.outline import outline_of


@pytest.mark.parametrize("language", ["en", "es", "de"])
def test_an_outline_takes_all_that_its_pattern_does_and_spares_most_others(language):
    rewriter = Engine.load(language).rewriter
    wordings = [each.question for rule in rewriter.rules for each in rule.pattern.examples]
    tapes = list(map(rewriter.tapes, rewriter.questions(wordings).values()))
    passed = []
    for rule in rewriter.rules:
        if outline := outline_of(rule.expression.source):
            short = Expression(outline, list(rewriter.classes), "")
            for each in (short, rule.expression):
                each.load()
            passed += [(bool(short.match(t)), bool(rule.expression.match(t))) for t in tapes]
    assert (False, True) not in passed
    assert passed.count((False, False)) > len(passed) / 2
