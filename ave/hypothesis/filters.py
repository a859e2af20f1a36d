"""Template filters: inflection, prepositions and case."""

from collections.abc import Callable, Iterable, Mapping

from ave.analysis.records import fold
from ave.analysis.regexes import Regex
from ave.hypothesis.settings import Filter, Replacement

# Hands a group back to the patterns, so that one pattern serves every kind of inner question.
REWRITE = "rewrite"
CASE_FILTERS: dict[str, Callable[[str], str]] = {
    "lower": str.lower,
    "upper": str.upper,
    "capitalise": lambda text: text[:1].upper() + text[1:],
    "uncapitalise": lambda text: text[:1].lower() + text[1:],
}


class Filters:
    def __init__(self, filters: Mapping[str, Filter]) -> None:
        self._filters = filters
        self._tables = {name: _by_folded_key(each.table) for name, each in filters.items()}
        self._choices = {name: _by_folded_key(each.choose) for name, each in filters.items()}
        self._rules = {
            name: [_compiled(rule, f'filter "{name}"') for rule in each.rules]
            for name, each in filters.items()
        }

    def apply(self, name: str, text: str, argument: str = "") -> str:
        if name not in self._filters:
            return CASE_FILTERS[name](text)
        if chosen := self._choices[name].get(fold(argument)):
            text = self.apply(chosen, text)
        return self.chain(self._filters[name].then, self._changed(name, text, argument))

    def chain(self, names: Iterable[str], text: str) -> str:
        for name in names:
            text = self.apply(name, text)
        return text

    def _changed(self, name: str, text: str, argument: str) -> str:
        if not text:
            return text
        if (listed := self._tables[name].get(fold(text))) is not None:
            return listed
        literal = argument.replace("\\", "\\\\")
        for condition, expression, replacement in self._rules[name]:
            if condition and not condition.search(argument):
                continue
            changed, matches = expression.replace(replacement.replace("{}", literal), text)
            if matches:
                return changed.strip()
        return text


def _compiled(rule: Replacement, owner: str) -> tuple[Regex | None, Regex, str]:
    return Regex(rule.when, owner) if rule.when else None, Regex(rule.match, owner), rule.to


def _by_folded_key(table: Mapping[str, str]) -> dict[str, str]:
    return {fold(key): value for key, value in table.items()}
