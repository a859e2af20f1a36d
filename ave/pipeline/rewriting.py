"""A corpus's hypotheses, without scoring."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ave.corpus.records import Pair
from ave.corpus.spool import Corpus
from ave.hypothesis.records import Hypothesis
from ave.pipeline.batches import batches, each_within_limits
from ave.pipeline.inputs import routes
from ave.pipeline.stages import Stages


def rewritten(corpus: Corpus, languages: Sequence[Stages]) -> Iterator[tuple[Pair, Hypothesis]]:
    places = routes(corpus, languages)
    with languages[0].observer.task("Rewriting", len(corpus)) as advance:
        for place, pairs in groupby(corpus, lambda pair: places[pair.language]):
            for batch in batches(pairs):
                results = each_within_limits(languages[place].rewrite, None, batch, corpus.name)
                yield from ((pair, each[1]) for pair, each in zip(batch, results, strict=True))
                advance(len(batch))
