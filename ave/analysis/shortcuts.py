"""Two of spaCy's components work the same word out again and again. A test holds these equal."""

from typing import Any

MOST_KINDS_OF_WORD = 30_000
_FEW_RULES = 50
_DECIDING = ["LOWER", "TAG", "DEP", "IS_SPACE"]


def word_by_word_lemmatiser(nlp: Any) -> Any:
    """A lemmatiser that needs no context is taken out, to be asked once for each kind of word."""
    names = [name for name in nlp.pipe_names if nlp.get_pipe_meta(name).factory != "ner"]
    if names and nlp.get_pipe_meta(names[-1]).factory == "lemmatizer":
        lemmatiser = nlp.get_pipe(names[-1])
        if lemmatiser.mode in ("rule", "lookup"):
            nlp.disable_pipe(names[-1])
            return lemmatiser
    return None


def remember_attribute_rules(nlp: Any) -> None:
    for name in nlp.pipe_names:
        if nlp.get_pipe_meta(name).factory == "attribute_ruler":
            ruler = nlp.get_pipe(name)
            if len(ruler.attrs) > _FEW_RULES:
                ruler.match = _RememberedMatches(ruler)


class _RememberedMatches:
    """An attribute ruler's `match`. Its rules for one word are tried once for each kind of word."""

    def __init__(self, ruler: Any) -> None:
        from spacy.matcher import Matcher

        self._strings = ruler.vocab.strings
        self._for_one_word, self._others = Matcher(ruler.vocab), Matcher(ruler.vocab)
        self._known: dict[tuple[int, ...], list[int]] = {}
        for number, rule in enumerate(ruler.patterns):
            for pattern in rule["patterns"]:
                is_simple = len(pattern) == 1 and set(pattern[0]) <= set(_DECIDING)
                (self._for_one_word if is_simple else self._others).add(str(number), [pattern])

    def __call__(self, document: Any) -> list[tuple[int, ...]]:
        if len(self._known) > MOST_KINDS_OF_WORD:
            self._known.clear()
        matches = self._others(document, allow_missing=True) if len(self._others) else []
        for place, kind in enumerate(map(tuple, document.to_array(_DECIDING).tolist())):
            if kind not in self._known:
                found = self._for_one_word(document[place : place + 1], allow_missing=True)
                self._known[kind] = [rule for rule, _, _ in found]
            matches += [(rule, place, place + 1) for rule in self._known[kind]]
        return sorted((int(self._strings[match[0]]), *match) for match in matches)
