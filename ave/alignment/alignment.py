"""One claim beside its text. Features, reasons and the page all read from here."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from ave.alignment.arithmetic import is_derived, is_given
from ave.alignment.cases import Clue
from ave.alignment.differences import Differences
from ave.alignment.lists import members, stretch
from ave.alignment.matching import Matcher
from ave.alignment.parts import (
    COMPATIBLE,
    Difference,
    Mark,
    Part,
    Rule,
    Sort,
    Span,
    overlap,
    span_of,
)
from ave.alignment.proof import Assessor, Proof
from ave.alignment.surroundings import Surroundings
from ave.analysis.records import Word
from ave.evidence.pair import AnalysedPair
from ave.language.values import ValueKnowledge

# Among many numbers, some two add up to anything.
_MOST_AT_HAND = 8
# The proof compares these more loosely than their own search does.
_BEYOND_PROOF = (
    Rule.VALUE,
    Rule.CASE,
    Rule.REPLACED,
    Rule.NAME,
    Rule.MEMBER,
    Rule.STANCE,
    Rule.CELL,
    Rule.LIMIT,
)


class Alignment:
    def __init__(
        self, pair: AnalysedPair, knowledge: ValueKnowledge, assessor: Assessor | None
    ) -> None:
        self.pair, self.knowledge, self.known = pair, knowledge, knowledge.words
        self.text = pair.text_parse.words
        self.expected = self.known.kinds.expected(pair.hypothesis)
        self.matcher = Matcher(pair, knowledge)
        self.parts = self.matcher.parts()
        self.answer = [part for part in self.parts if part.is_answer]
        mentions = [words for span in self._answer_places() if (words := self._trimmed(span))]
        # Words that only stand near one another must be proved one by one.
        is_one = self.matcher.quotations or sum(bool(part.matches) for part in self.answer) < 2
        places = (
            mentions if is_one or members(self.answer, pair.hypothesis_parse, knowledge) else []
        )
        self.proof = assessor.proof(pair, places, self.expected) if assessor else None
        self.prover = assessor.prover if assessor else None
        if self.proof:
            self._take_over(self.proof)
        rest = (part for part in self.parts if not part.is_answer)
        # The more often the text has a word, the less it says about any one place.
        clues = [Clue(e.words, e.weight / max(len(e.places), 1) ** 0.5, e.matches) for e in rest]
        self.around = Surroundings(pair, self.known, clues, self.answer, mentions, self.prover)
        detector = Differences(pair, self.parts, self.matcher, knowledge)
        found = list(detector.found(self.around.mention))
        self.leads, self.disputes = detector.leads, detector.disputes
        self.in_cells, self.is_latest = detector.in_cells, detector.is_latest
        self.is_its_case = any(overlap(e, pair.hypothesis.answer_span) for e in detector.settled)
        self.differences = self._settled(found, detector.settled)
        self._mark()

    @property
    def is_turned(self) -> bool:
        """Whether the claim is *no*, which what speaks against the hypothesis speaks for."""
        return self.pair.polarity == "no"

    def said(self, span: Span) -> str:
        return self.pair.hypothesis.text[slice(*span)]

    def stated(self, place: Span) -> str:
        return self.pair.text_parse.text[slice(*place)]

    @cached_property
    def best_sentence(self) -> int:
        """The answer's, or else the one that has most of the claim."""
        weights: dict[int, float] = defaultdict(float)
        for _, weight, matches in self.around.clues:
            for sentence in sorted({self.text[at].sentence for at in matches}):
                weights[sentence] += weight
        best = max(weights, key=weights.__getitem__, default=0)
        return self.around.mention[0].sentence if self.around.mention else best

    def _answer_places(self) -> list[Span]:
        """Where the text has the whole answer, in whatever words."""
        matcher, found = self.matcher, [part for part in self.answer if part.matches]
        if matcher.quotations:  # A quoted "4" may also stand as "four", in a better place.
            equal = self.answer[0].places if len(self.answer) == 1 and self.answer[0].value else ()
            others = (p for p in equal if not any(overlap(p, q) for q in matcher.quotations))
            return [*matcher.quotations, *others]
        is_negated = matcher.negation and not matcher.is_contrast
        if is_negated or not found or any(e.is_new and not e.matches for e in self.answer):
            return []
        if len(found) == 1:
            return list(found[0].places)
        return list(filter(None, [stretch(found, self.pair.text_parse, self.knowledge)]))

    def _trimmed(self, span: Span) -> Sequence[Word]:
        kept = [word for word in self.pair.text_parse.within(*span) if not word.is_punctuation]
        return self.text[kept[0].position : kept[-1].position + 1] if kept else ()

    def _take_over(self, proof: Proof) -> None:
        """A part is also where its pronouns are, and where an inference or a synonym finds it."""
        own, pronoun = proof.own, self.known.settings.matching.pronoun
        claim, text, links = own.goal.claim, own.goal.text, [link for _, link in own.found]
        pointers: dict[int, list[int]] = defaultdict(list)
        for position, number in text.node_at.items():
            if position < len(self.text) and self.text[position] not in text.nodes[number].words:
                pointers[number].append(position)
        for part in self.parts:
            meant = {text.node_at.get(at, -1) for at in part.matches} if pronoun else ()
            part.matches = {at: pronoun for n in meant for at in pointers.get(n, ())} | part.matches
            if part.matches or (part.sort is not Sort.WORD and part.places):
                continue
            number = claim.node_at.get(part.words[-1].position, -1)
            place = own.image.get(number, -1)
            used = next((link for link in links if place in (link.head, link.dependent)), None)
            is_whole = number not in own.goal.answer or len(part.words) == len(
                claim.nodes[number].words
            )
            if used and own.strength(number) and is_whole:
                word = used.scope if text.nodes[place].is_inferred else text.nodes[place].head
                part.matches = {min(word.position, len(self.text) - 1): own.strength(number)}
                part.mark, part.rule, part.stated = Mark.EQUAL, Rule.PROOF, word.text

    def _settled(self, found: list[Difference], settled: list[Span]) -> list[Difference]:
        """With that of the graph. A proof stands only if no value, name or member differs."""
        # What the asker gives is no invention, but it may lie outside the text's limit.
        limits = [(each.start, each.end) for each in self.matcher.values.stated if each.bound]
        beyond = [each.span for each in found if each.excludes and each.place in limits]
        derived = [part for part in self._derived() if part.span not in beyond]
        included = (
            each
            for each in self.parts
            if self.matcher.words.as_case(each.words[-1])
            or (each.value and each.is_asked and each.agreement == COMPATIBLE)
        )
        settled = [*settled, *(part.span for part in (*derived, *included))]
        if self.proof and self.proof.outcome == "proved":
            found = [
                e
                for e in found
                if e.rule in _BEYOND_PROOF and (e.excludes or e.rule is Rule.MEMBER)
            ]
            self.proof = (
                replace(self.proof, outcome="open") if found or self._is_unseen() else self.proof
            )
        if self.proof and self.proof.denies_less and any(e.rule is Rule.LIMIT for e in found):
            self.proof = Proof(self.proof.own)  # A day that is left out is left out at every hour.
        if self.proof and (contrast := self.proof.contrast):
            goal, (_, asked, stated, _) = self.proof.own.goal, contrast.stand_in
            place = span_of(goal.text.nodes[stated].words)
            own = Difference(contrast.rule, span_of(goal.claim.nodes[asked].words), place, False)
            # Within one sentence, the tree tells two names apart better than their stretches do.
            is_named = self.proof.cause == "rival" and contrast.rule is not Rule.VALUE
            is_near = goal.text.nodes[stated].head.sentence == self.best_sentence
            is_surer = is_named and is_near and not self.in_cells
            if any(overlap(own.span, each) for each in settled) and not is_surer:
                self.proof = Proof(self.proof.own)
            elif not goal.text.nodes[stated].is_inferred and own.rule is not Rule.VALUE:
                rule = Rule.WORD if own.rule is Rule.NAME else own.rule
                found.append(
                    own._replace(rule=rule, excludes=contrast.is_alone and contrast.excludes)
                )
        for part in derived:
            part.rule = Rule.DERIVED
        return [each for each in found if not any(overlap(each.span, e.span) for e in derived)]

    def _is_unseen(self) -> bool:
        """Whether the graph has lost a value of the answer, or a negation, as of *not Anna*."""
        matcher, links = self.matcher, self.proof.own.goal.claim.links if self.proof else ()
        is_negated = matcher.negation and not (matcher.is_contrast or matcher.quotations)
        negations, own = self.known.polarity.negations, self.pair.answer_words
        asked = [w for w in negations(self.pair.hypothesis_parse.words) if w not in own]
        is_valued = any(part.value and part.covers(w) for part in self.parts for w in asked)
        is_lost = asked and not (is_valued or any(e.stance.trigger for e in links))
        is_negated = is_negated or (is_lost and not negations(self.text))
        if is_negated and all(link.stance.name != "denied" for link in links):
            return True
        return any(part.sort is Sort.VALUE and not part.matches for part in self.answer)

    def _derived(self) -> Iterator[Part]:
        """Values that the text lacks, but that the asker gave or that can be worked out."""
        # A claim that adds only the asker's own figure to the question offers that as its answer.
        added = [each for each in self.parts if not (each.is_asked or each.is_idle)]
        is_echo = not self.pair.polarity and all(each.value and not each.matches for each in added)
        values, asker = self.matcher.values, () if is_echo else self.knowledge.settings.asker
        for part in self.parts:
            if part.value and not part.matches:
                middle = self.known.sentences_of(self.pair.text_parse)[self.best_sentence]
                at = self.text[(middle.start + middle.stop) // 2].start
                stated = (each for each in values.stated if not each.is_doubtful)
                nearest = sorted(stated, key=lambda each: abs(each.start - at))[:_MOST_AT_HAND]
                asked = [each for each in values.asked if not each.is_article]
                if is_given(part.value, self.pair.question, asked, asker) or (
                    not (part.is_asked or part.value.bound)
                    and is_derived(part.value, [*asked, *nearest])
                ):
                    yield part

    def _mark(self) -> None:
        for each in reversed(self.differences):
            for part in (part for part in self.parts if overlap(part.span, each.span)):
                part.mark, part.rule, part.stated = (
                    Mark.DIFFERENT,
                    each.rule,
                    self.stated(each.place),
                )
        flaw = self.proof and self.proof.flaw
        if self.proof and flaw and flaw.cause == "denied":
            trigger = flaw.stance and flaw.stance.trigger
            scopes = [wanted.scope for wanted, _ in self.proof.own.found]
            denied = [part for part in self.parts if any(map(part.covers, scopes))]
            for part in denied or self.parts[-1:]:
                part.mark, part.rule = Mark.DENIED, Rule.STANCE
                part.stated = f"{trigger.text} … {part.stated}" if trigger else part.stated
