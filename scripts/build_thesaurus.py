"""Build weights/en.thesaurus.tsv.gz from the database files of WordNet 3.0.

    python scripts/build_thesaurus.py DICT_FOLDER weights/en.thesaurus.tsv.gz

Debian's wordnet-base has the files. Only a word's commonest senses are used: the rare ones make
nearly any two verbs synonyms.
"""

import gzip
import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
SYNONYM_SENSES, BROADER_SENSES = 3, 3
# Words at the very top of the hierarchy say nothing about what is beneath them.
SHALLOWEST_BROADER = 3
Key = tuple[str, str]


class Pointer(NamedTuple):
    symbol: str
    target: Key
    source_word: int
    target_word: int


class Synset(NamedTuple):
    words: list[str]
    pointers: list[Pointer]


def entries(path: Path) -> Iterator[list[str]]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return (line.split("|")[0].split() for line in lines if not line.startswith(" "))


def spelled(word: str) -> str:
    return word.split("(")[0].replace("_", " ").lower()


def read_synsets(folder: Path) -> dict[Key, Synset]:
    synsets = {}
    for part, name in FILES.items():
        for fields in entries(folder / f"data.{name}"):
            end = 4 + 2 * int(fields[3], 16)
            rows = (fields[at : at + 4] for at in range(end + 1, end + 4 * int(fields[end]), 4))
            pointers = [
                Pointer(symbol, (kind.replace("s", "a"), at), int(ends[:2], 16), int(ends[2:], 16))
                for symbol, at, kind, ends in rows
            ]
            synsets[part, fields[0]] = Synset(list(map(spelled, fields[4:end:2])), pointers)
    return synsets


def rows(folder: Path) -> dict[str, list[set[str]]]:
    synsets = read_synsets(folder)

    @cache
    def ancestors(key: Key) -> frozenset[Key]:
        parents = [each.target for each in synsets[key].pointers if each.symbol in ("@", "@i")]
        return frozenset(parents).union(*map(ancestors, parents))

    def broader(key: Key) -> set[str]:
        deep = (each for each in ancestors(key) if len(ancestors(each)) >= SHALLOWEST_BROADER)
        return {word for each in deep for word in synsets[each].words if " " not in word}

    table: dict[str, list[set[str]]] = defaultdict(lambda: [set(), set(), set(), set()])
    for part, name in FILES.items():
        for fields in entries(folder / f"index.{name}"):
            word = spelled(fields[0])
            synonyms, antonyms, category, wider = table[word]
            for rank, offset in enumerate(fields[-int(fields[2]) :]):
                synset = synsets[part, offset]
                own = [each for each in synset.pointers if each.source_word]
                for symbol, target, source_word, target_word in own:
                    other = synsets[target].words[target_word - 1]
                    if synset.words[source_word - 1] != word:
                        continue
                    if symbol == "!":
                        antonyms.add(other)
                    elif symbol in ("+", "\\") and rank < SYNONYM_SENSES:
                        synonyms.add(other)
                        table[other][0].add(word)
                if rank < SYNONYM_SENSES:
                    synonyms.update(synset.words)
                if part == "n" and rank < BROADER_SENSES:
                    (wider if rank else category).update(broader((part, offset)))
            wider -= category
    return table


def main(folder: Path, output: Path) -> None:
    header = (folder / "data.noun").read_text(encoding="utf-8").splitlines()
    licence = [line.split(maxsplit=1)[1:] for line in header if line.startswith("  ")]
    lines = [f"# {''.join(words)}".rstrip() for words in licence]
    for word, columns in sorted(rows(folder).items()):
        if " " in word:  # A term of several words is looked up only as a whole answer.
            columns[0].clear()
        cells = [",".join(sorted(w for w in each - {word} if " " not in w)) for each in columns]
        if any(cells) and word.count(" ") < 2:
            lines.append("\t".join([word, *cells]).rstrip())
    output.write_bytes(gzip.compress("\n".join(lines).encode() + b"\n", mtime=0))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
