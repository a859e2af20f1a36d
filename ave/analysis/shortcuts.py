"""Three of spaCy's components do the same work again and again. A test holds these equal."""

from typing import Any

_FEW_RULES = 50
_DECIDING = ["LOWER", "TAG", "DEP", "IS_SPACE"]
_LONGEST_SUFFIX = 50


def seek_suffixes_at_the_end(nlp: Any) -> None:
    """spaCy scans a whole word for each mark that it splits off, so a row of them takes minutes."""
    if search := getattr(nlp.tokenizer, "suffix_search", None):
        nlp.tokenizer.suffix_search = lambda word: search(word[-_LONGEST_SUFFIX:])


def word_by_word_lemmatiser(nlp: Any) -> Any:
    """A lemmatiser that needs no context is taken out, to be asked once for each kind of word."""
    names = [name for name in nlp.pipe_names if nlp.get_pipe_meta(name).factory != "ner"]
    if names and nlp.get_pipe_meta(names[-1]).factory == "lemmatizer":
        lemmatiser = nlp.get_pipe(names[-1])
        if lemmatiser.mode in ("rule", "lookup"):
            nlp.disable_pipe(names[-1])
            # These long lists are only ever searched.
            known_lemmas = lemmatiser.lookups.get_table("lemma_index", {})
            for part_of_speech, lemmas in list(known_lemmas.items()):
                known_lemmas[part_of_speech] = frozenset(lemmas)
            return lemmatiser
    return None


def remember_attribute_rules(nlp: Any) -> None:
    for name in nlp.pipe_names:
        if nlp.get_pipe_meta(name).factory == "attribute_ruler":
            ruler = nlp.get_pipe(name)
            if len(ruler.attrs) > _FEW_RULES:
                ruler.match = _RememberedMatches(ruler)


def _forms_named(pattern: list[dict[str, Any]]) -> list[str] | None:
    """The word forms that a rule for one word lists; nothing for any other rule."""
    if len(pattern) != 1 or not set(pattern[0]) <= set(_DECIDING):
        return None
    forms = pattern[0].get("LOWER", {"IN": []})
    if isinstance(forms, str):
        return [forms]
    return list(forms["IN"]) if set(forms) == {"IN"} else None


class _RememberedMatches:
    """An attribute ruler's `match`. Its rules for one word are tried once for each kind of word."""

    def __init__(self, ruler: Any) -> None:
        from spacy.matcher import Matcher

        self._strings = ruler.vocab.strings
        self._for_one_word, self._others = Matcher(ruler.vocab), Matcher(ruler.vocab)
        self._known: dict[tuple[int, ...], list[int]] = {}
        self._named_forms: set[int] = set()
        for number, rule in enumerate(ruler.patterns):
            for pattern in rule["patterns"]:
                forms = _forms_named(pattern)
                matcher = self._others if forms is None else self._for_one_word
                matcher.add(str(number), [pattern])
                self._named_forms.update(map(self._strings.add, forms or ()))

    def __call__(self, document: Any) -> list[tuple[int, ...]]:
        matches = self._others(document, allow_missing=True) if len(self._others) else []
        for place, (form, *labels) in enumerate(document.to_array(_DECIDING).tolist()):
            kind = (form if form in self._named_forms else 0, *labels)
            if kind not in self._known:
                found = self._for_one_word(document[place : place + 1], allow_missing=True)
                self._known[kind] = [rule for rule, _, _ in found]
            matches += [(rule, place, place + 1) for rule in self._known[kind]]
        return sorted((int(self._strings[match[0]]), *match) for match in matches)
