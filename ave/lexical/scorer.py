"""The lexical features of a pair."""

from collections.abc import Collection
from functools import lru_cache

from ave.analysis.records import Parse
from ave.hypothesis.pair import AnalysedPair, Feature
from ave.lexical.settings import LexicalSettings
from ave.lexical.views import Terms


class LexicalScorer:
    def __init__(
        self, settings: LexicalSettings, wanted: Collection[str], *, reference: bool = False
    ) -> None:
        offered = settings.features(reference=reference)
        self.features = {name: offered[name] for name in offered if name in wanted}
        self._views = {view: settings.views[view] for view, _ in self.features.values()}
        self._text_views = lru_cache(maxsize=16)(self._views_of)

    def score(self, pair: AnalysedPair) -> dict[str, Feature]:
        text, hypothesis = self._text_views(pair.text_parse), self._views_of(pair.hypothesis_parse)
        matched = {
            view: [word for word in hypothesis[view].items if word in text[view].distinct]
            for view in self._views
        }
        return {
            name: Feature(compare(text[view], hypothesis[view]), matched[view])
            for name, (view, compare) in self.features.items()
        }

    def _views_of(self, parse: Parse) -> dict[str, Terms]:
        return {name: view.of(parse) for name, view in self._views.items()}
