"""nltk's Snowball stemmers."""

from collections.abc import Callable
from functools import lru_cache
from typing import Literal

from ave.runtime import as_if_absent

# Listed here so that `ave check` need not import nltk; a test holds the list equal to nltk's.
Stemmer = Literal[
    "arabic", "danish", "dutch", "english", "finnish", "french", "german", "hungarian", "italian",
    "norwegian", "porter", "portuguese", "romanian", "russian", "spanish", "swedish",
]  # fmt: skip


def stemmer_named(name: Stemmer | None) -> Callable[[str], str]:
    """With no stemmer, a word is its own stem."""
    if name is None:
        return str
    # nltk works without these, and spends a second and a half on them if they are there.
    with as_if_absent("scipy.stats", "scipy.sparse", "sklearn"):
        from nltk.stem.snowball import SnowballStemmer

    stem = SnowballStemmer(name).stem
    return lru_cache(maxsize=20_000)(lambda word: stem(word) or word)
