from pydantic import Field

from ave.lexical.measures import Measures
from ave.lexical.measures.base import Comparison
from ave.lexical.views import View
from ave.settings import Settings


class LexicalSettings(Settings):
    """The lexical module."""

    views: dict[str, View] = Field(default_factory=dict)
    """The views, by name."""
    measures: Measures = Field(default_factory=Measures)

    def features(self, *, reference: bool = False) -> dict[str, tuple[str, Comparison]]:
        """Each enabled feature's view and function, under names such as `rouge_2.lemmas`."""
        return {
            f"{variant}.{view}": (view, compare)
            for name, measure in self.measures.enabled().items()
            for variant, compare in measure.variants(name, reference=reference).items()
            for view in measure.over
        }
