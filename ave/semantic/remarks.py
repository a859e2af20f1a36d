"""Synonyms, antonyms, rows and lexicon entries that can have no effect."""

from collections.abc import Iterator
from itertools import combinations

from ave.analysis.records import fold, normalised
from ave.evidence.source import Remark
from ave.language.knowledge import Knowledge
from ave.language.word_settings import SETS


def dead_relatives(known: Knowledge) -> Iterator[Remark]:
    thesaurus = known.thesaurus
    for row in thesaurus.table.dead_rows() if thesaurus.table else ():
        yield Remark(("words", "thesaurus"), row)
    if known.sets.related and not known.settings.matching.synonym:
        yield Remark(("words", "related"), "no synonym counts while matching.synonym is 0")
    for key in SETS:
        for at, group in enumerate(getattr(known.sets, key)):
            words = list(dict.fromkeys(fold(normalised(word)) for word in group))
            if len(words) < 2:
                yield Remark(("words", key, at), "a set needs two words, with a comma between")
            for one, other in combinations(words, 2) if key == "related" else ():
                if other in thesaurus.relatives(one).antonyms:
                    message = f'"{one}" and "{other}" are also antonyms, so they never match'
                    yield Remark(("words", key, at), message)
