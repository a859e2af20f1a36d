"""The measures. A new one needs its own file and a line in `Measures`."""

from ave.lexical.measures.base import Measure
from ave.lexical.measures.consecutive import Consecutive
from ave.lexical.measures.levenshtein import Levenshtein
from ave.lexical.measures.rouge import RougeL, RougeN
from ave.lexical.measures.rouge_s import RougeS
from ave.lexical.measures.rouge_w import RougeW
from ave.lexical.measures.simple_matching import SimpleMatching
from ave.lexical.measures.trigrams import Trigrams
from ave.settings import Settings


class Measures(Settings):
    """The measures to take. One that is not listed is off."""

    simple_matching: SimpleMatching | None = None
    levenshtein: Levenshtein | None = None
    consecutive: Consecutive | None = None
    trigrams: Trigrams | None = None
    rouge_n: RougeN | None = None
    rouge_l: RougeL | None = None
    rouge_w: RougeW | None = None
    rouge_s: RougeS | None = None

    def enabled(self) -> dict[str, Measure]:
        return {name: measure for name, measure in self if measure and measure.enabled}
