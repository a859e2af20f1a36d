from ave.hypothesis.pair import share
from ave.lexical.measures.base import Measure
from ave.lexical.views import Terms
from ave.settings import Share


class Levenshtein(Measure):
    """Each word scores by its edit distance d to the nearest word of the text: 1/d, or 1 at 0."""

    one_edit: Share
    """The score at d = 1."""

    def compare(self, text: Terms, hypothesis: Terms) -> float:
        from Levenshtein import distance

        def closeness(word: str) -> float:
            if word in text.distinct:
                return 1.0
            edits = min([distance(word, other) for other in text.distinct], default=0)
            return self.one_edit if edits == 1 else share(1, edits)

        return share(sum(map(closeness, hypothesis.items)), len(hypothesis))
