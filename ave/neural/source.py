"""The pretrained models as a source of evidence."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from uuid import uuid4

from ave.analysis.cache import Store
from ave.errors import AveError, LimitError
from ave.evidence.features import Declaration
from ave.evidence.pair import AnalysedPair
from ave.evidence.source import Findings, Remark, Source
from ave.neural import features
from ave.neural.features import ENTAILMENT, READER
from ave.neural.settings import NeuralSettings, is_hub_name
from ave.observer import Observer
from ave.settings import fingerprint, spelled

if TYPE_CHECKING:
    from ave.language.values import ValueKnowledge
    from ave.neural.entailing import Entailer, Entailment
    from ave.neural.model import Pretrained
    from ave.neural.reading import Reading


class Counting(NamedTuple):
    """What the rules count with, for the judge."""

    knowledge: Callable[[], ValueKnowledge]
    settings: object
    """All of the rules that its results depend on."""


class NeuralSource(Source):
    name = "neural"
    is_costly = True

    def __init__(
        self, settings: NeuralSettings, store: Store, observer: Observer, counting: Counting
    ) -> None:
        self._settings, self._counting = settings, counting
        self._store = store
        self._observer = observer
        self._own = {READER: settings.reader, ENTAILMENT: settings.entailment}

    def declared(self) -> Iterable[Declaration]:
        return features.declarations(self._settings)

    def signature(self) -> str:
        # A GPU may give way to the processor at any pair, which only the models' own keys follow.
        at_hand = (each for each in self._models.values() if each.find())
        keys = [uuid4().hex if each.gpu else each.signature for each in at_hand]
        return fingerprint(self._settings, keys, self._counting.settings)

    def score(self, pairs: Sequence[AnalysedPair], wanted: Collection[str]) -> list[Findings]:
        groups, nothing = {name.partition(".")[0] for name in wanted}, [None] * len(pairs)
        readings = self._read(pairs) if READER in groups else nothing
        entailments = self._entail(pairs) if ENTAILMENT in groups else nothing
        findings = []
        for reading, entailment in zip(readings, entailments, strict=True):
            found = features.reader_features(reading) if reading else {}
            found |= features.entailment_features(entailment) if entailment else {}
            accounts = partial(features.accounts, self._settings, reading, entailment)
            findings.append(Findings({name: found[name] for name in wanted}, accounts=accounts))
        return findings

    def trained_settings(self) -> Mapping[str, str]:
        stated: dict[str, str] = {}
        for role, model in self._models.items():
            own = self._own[role].model_dump(exclude={"model", "revision", "adapter", "windows"})
            stated |= {f"neural.{role}.{key}": str(value) for key, value in own.items()}
            stated[f"neural.{role}.model"] = Path(model.name).name
            if files := model.find():
                stated[f"neural.{role}.revision"] = files.revision
        if self.entailer:  # An adapter's log-odds are on one scale, so any can be swapped in.
            stated["neural.entailment.adapter"] = spelled(bool(self._settings.entailment.adapter))
        return stated

    def remarks(self, *, with_parser: bool) -> Iterator[Remark]:
        for role, own in self._own.items():
            if own.model and own.revision and not is_hub_name(own.model):
                yield Remark(("neural", role, "revision"), "a model in a folder has no revisions")
        if not self._models:
            for key, value in self._settings.model_dump(exclude_defaults=True).items():
                if value:
                    yield Remark(("neural", key), "this has no effect while no model is named")
        try:
            if self.entailer and self.entailer.model.find():
                self.entailer.labels()
        except AveError as error:
            yield Remark(("neural", ENTAILMENT), str(error), is_fault=True)

    def notices(self) -> Iterable[str]:
        for model in self._needed():
            model.fetch()  # Before the run starts, and before its network's revisions are compared.
        return ()

    def fetch(self) -> list[Path]:
        for model in self._models.values() if self._settings.precision == "int8" else ():
            model.converted()
        return [model.fetch().folder for model in self._models.values()]

    def load(self) -> None:
        for model in self._needed():
            model.load()

    def _needed(self) -> Iterable[Pretrained]:
        """Beside a judge, the reader waits until one of its features is wanted."""
        return [self.entailer.model] if self.entailer else self._models.values()

    def taught(self) -> frozenset[int]:
        """The digests of the questions that the judge was taught."""
        adapter = self.entailer and self.entailer.model.fetch().adapter
        return adapter.taught if adapter else frozenset()

    @cached_property
    def entailer(self) -> Entailer | None:
        if ENTAILMENT not in self._models:
            return None
        from ave.neural.entailing import Entailer

        return Entailer(self._models[ENTAILMENT], self._settings.entailment)

    @cached_property
    def _models(self) -> dict[str, Pretrained]:
        named = {role: own for role, own in self._own.items() if own.model}
        if not named:
            return {}
        from ave.neural.files import LABELS, SPANS
        from ave.neural.model import Pretrained

        heads, shared = {READER: SPANS, ENTAILMENT: LABELS}, (self._store, self._observer)
        return {
            role: Pretrained(own, heads[role], self._settings, *shared)
            for role, own in named.items()
        }

    def _read(self, pairs: Sequence[AnalysedPair]) -> list[Reading]:
        from ave.neural.reading import Reading

        outputs = self._models[READER].outputs([(p.text_parse.text, p.question) for p in pairs])
        if any(len(pieces) > 1 for pieces in outputs):
            raise LimitError("the question leaves the text no room in the reader's neural.window")
        longest = self._settings.reader.longest_answer
        return [Reading(p, each[0], longest) for p, each in zip(pairs, outputs, strict=True)]

    def _entail(self, pairs: Sequence[AnalysedPair]) -> list[Entailment]:
        """A model that was never tuned knows no questions, so it is given the hypothesis."""
        from ave.language.glosses import glosses_of
        from ave.neural.entailing import Asked

        assert self.entailer
        is_tuned, known = self._settings.entailment.adapter, self._counting.knowledge()
        said = (p.as_asked if is_tuned else p.hypothesis.text for p in pairs)
        found = self.entailer.judged(
            [
                Asked(p.passages, own, p.reworded, glosses_of(p, known))
                for p, own in zip(pairs, said, strict=True)
            ]
        )
        both = zip(pairs, found, strict=True)
        return [e.turned() if p.polarity == "no" and not is_tuned else e for p, e in both]
