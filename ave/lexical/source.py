"""The lexical module as a source of evidence."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache, partial
from inspect import getdoc

from ave.analysis.records import Parse
from ave.evidence.features import Declaration, Direction, Feature, Need
from ave.evidence.pair import AnalysedPair
from ave.evidence.source import Account, Findings, Source
from ave.lexical.measures import Measures
from ave.lexical.settings import LexicalSettings
from ave.lexical.views import View, ViewTerms
from ave.settings import fingerprint

_SWITCHES = {"enabled", "over", "n", "s"}


class LexicalSource(Source):
    name = "lexical"

    def __init__(self, settings: LexicalSettings, *, reference: bool = False) -> None:
        """`reference` asks for the libraries' own measures in place of the fast paths."""
        self._settings = settings
        self._reference = reference

    def declared(self) -> Iterator[Declaration]:
        views = self._settings.views
        for key, measure in self._settings.measures.enabled().items():
            for variant in measure.variants(key, reference=False):
                for view in filter(views.__contains__, measure.over):
                    yield Declaration(
                        f"{variant}.{view}",
                        f"{getdoc(type(measure))} Taken over the view `{view}`.",
                        ("lexical", "measures", key),
                        Direction.FOR,
                        _needs(views[view]),
                    )

    def knows(self, name: str) -> bool:
        measure, _, view = name.partition(".")
        is_measure = measure in Measures.model_fields or re.fullmatch(r"rouge_s?\d+", measure)
        return name == self.name or bool(is_measure and (not view or view in self._settings.views))

    def signature(self) -> str:
        return fingerprint(self._settings, self._reference)

    def score(self, pairs: Sequence[AnalysedPair], wanted: Collection[str]) -> list[Findings]:
        offered = self._settings.features(reference=self._reference)
        features = {name: offered[name] for name in offered if name in wanted}
        views = {view: self._settings.views[view] for view, _ in features.values()}

        @cache
        def views_of(parse: Parse) -> dict[str, ViewTerms]:
            return {name: view.of(parse) for name, view in views.items()}

        def findings(pair: AnalysedPair) -> Findings:
            text, hypothesis = views_of(pair.text_parse), views_of(pair.hypothesis_parse)
            matched = {
                view: [word for word in hypothesis[view].items if word in text[view].distinct]
                for view in views
            }
            values = {
                name: Feature(compare(text[view], hypothesis[view]), matched[view])
                for name, (view, compare) in features.items()
            }
            return Findings(values, accounts=partial(_accounts, pair.text_parse, matched))

        return list(map(findings, pairs))

    def trained_settings(self) -> Mapping[str, str]:
        views = {f"lexical.views.{name}": view for name, view in self._settings.views.items()}
        measures = {
            f"lexical.measures.{name}": measure.model_dump(exclude=_SWITCHES, exclude_defaults=True)
            for name, measure in self._settings.measures.enabled().items()
        }
        return {key: fingerprint(value) for key, value in {**views, **measures}.items()}


def _needs(view: View) -> list[Need]:
    needs_tags = view.words and all(test.needs_parser for test in view.words)
    needs = {Need.STEMMER: view.form == "stem", Need.PARSER: view.form == "lemma" or needs_tags}
    return [need for need, is_needed in needs.items() if is_needed]


def _accounts(text: Parse, matched: Mapping[str, list[str]]) -> list[Account]:
    shared = set().union(*matched.values())
    marks = {word.position: {"matched": word.form in shared} for word in text.words}
    return [Account(text_marks=marks)]
