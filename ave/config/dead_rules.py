"""Patterns, filters, classes and lexicon entries that can have no effect."""

from collections.abc import Iterable, Iterator

from ave.analysis.records import WORD_LETTER, fold, normalised
from ave.analysis.word_class import WordTest
from ave.config.regex_checks import sections
from ave.config.schema import Rules
from ave.hypothesis.template import Slot, parse_template
from ave.settings import Keys

Dead = Iterator[tuple[Keys, str]]
_UNIVERSAL_TAGS = (
    "ADJ ADP ADV AUX CCONJ CONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SPACE SYM VERB X"
)
_MATCHES_ANYTHING = {"^", "$", ".*", ".+", "^.*", "^.+", "^.*$", "^.+$"}


def dead_rules(rules: Rules) -> Dead:
    yield from _patterns(rules)
    yield from _filters(rules)
    yield from _lexicon(rules)
    for keys, section in sections(rules):
        if isinstance(section, WordTest):
            yield from _word_test(keys, section, rules)


def _patterns(rules: Rules) -> Dead:
    first: dict[str, str] = {}
    for place, pattern in enumerate(rules.patterns):
        if not pattern.enabled:
            continue
        earlier = (name for match, name in first.items() if match in (pattern.match, ".+", ".*"))
        if rival := next(earlier, None):
            message = f'pattern "{pattern.id}" is never reached: "{rival}" takes its questions'
            yield ("patterns", place), message
        # One that hands a group back to the patterns can still let a question pass.
        if "rewrite" not in pattern.say:
            first.setdefault(pattern.match, pattern.id)
        if pattern.expects and not rules.semantic.kinds:
            yield ("patterns", place, "expects"), "expects has no effect without semantic.kinds"


def _filters(rules: Rules) -> Dead:
    templates = (parse_template(pattern.say, rules.phrases) for pattern in rules.patterns)
    slots = (piece for template in templates for piece in template if isinstance(piece, Slot))
    given_a_group = {call.name for slot in slots for call in slot.filters if call.argument}
    for name, each in rules.filters.items():
        yield from _repeated(("filters", name, "table"), each.table)
        yield from _repeated(("filters", name, "choose"), each.choose)
        if each.choose and name not in given_a_group:
            message = f"choose has no effect, since no pattern says {{…|{name}:group}}"
            yield ("filters", name, "choose"), message
        for place, rule in enumerate(each.rules[:-1]):
            if rule.match in _MATCHES_ANYTHING and not rule.when:
                message = "this rule is never reached: the one before it matches anything"
                yield ("filters", name, "rules", place + 1), message


def _lexicon(rules: Rules) -> Dead:
    last = {fold(normalised(term)): term for term in rules.lexicon}
    for term, entry in rules.lexicon.items():
        is_corrected = entry.lemma or entry.pos or entry.tag or entry.entity
        if (later := last[fold(normalised(term))]) != term:
            yield ("lexicon", term), f'the entry "{later}" replaces "{term}"; join them'
        elif term.isalpha() and WORD_LETTER.match(term) and not is_corrected:
            message = f'"{term}" is given no lemma, pos, tag or entity'
            yield ("lexicon", term), f"{message}; one word that is given no correction is idle"
        if entry.pos:
            yield from _unknown_tags(("lexicon", term, "pos"), [entry.pos])


def _word_test(keys: Keys, test: WordTest, rules: Rules) -> Dead:
    corrections = {entry.pos for entry in rules.lexicon.values()}
    yield from _unknown_tags((*keys, "pos"), [tag for tag in test.pos if tag not in corrections])
    for feature in test.morphology:
        if "=" not in feature or "|" in feature:
            message = f'no word has "{feature}": write one feature, such as VerbForm=Fin'
            yield (*keys, "morphology"), message
    terms = {fold(normalised(term)) for term in rules.lexicon}
    for word in test.word:
        if " " in word and fold(word) not in terms:
            yield (*keys, "word"), f'"{word}" is not one word; the lexicon can keep it whole'


def _unknown_tags(keys: Keys, tags: Iterable[str]) -> Dead:
    for tag in tags:
        if tag not in _UNIVERSAL_TAGS.split():
            yield keys, f'no parser gives the part of speech "{tag}"; they are {_UNIVERSAL_TAGS}'


def _repeated(keys: Keys, words: Iterable[str]) -> Dead:
    last = {fold(word): word for word in words}
    for word in words:
        if last[fold(word)] != word:
            yield (*keys, word), f'"{word}" is overruled by "{last[fold(word)]}": case is ignored'
