"""The pretrained models as a source of evidence."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING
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
from ave.settings import fingerprint

if TYPE_CHECKING:
    from ave.neural.entailing import Entailment
    from ave.neural.model import Pretrained
    from ave.neural.reading import Reading


class NeuralSource(Source):
    name = "neural"
    is_costly = True

    def __init__(self, settings: NeuralSettings, store: Store, observer: Observer) -> None:
        self._settings = settings
        self._store = store
        self._observer = observer
        self._own = {READER: settings.reader, ENTAILMENT: settings.entailment}

    def declared(self) -> Iterable[Declaration]:
        return features.declarations(self._settings)

    def signature(self) -> str:
        # A GPU may give way to the processor at any pair, which only the models' own keys follow.
        keys = [uuid4().hex if each.gpu else each.signature for each in self._models.values()]
        return fingerprint(self._settings, keys)

    def score(self, pairs: Sequence[AnalysedPair], wanted: Collection[str]) -> list[Findings]:
        groups, nothing = {name.partition(".")[0] for name in wanted}, [None] * len(pairs)
        readings = self._read(pairs) if READER in groups else nothing
        entailments = self._entail(pairs) if ENTAILMENT in groups else nothing
        findings = []
        for reading, entailment in zip(readings, entailments, strict=True):
            found = features.reader_features(reading) if reading else {}
            found |= features.entailment_features(entailment) if entailment else {}
            account = partial(features.account, self._settings, reading, entailment)
            findings.append(Findings({name: found[name] for name in wanted}, account=account))
        return findings

    def spared(self) -> Collection[str]:
        names = [each.name for each in self.declared() if each.name.startswith(ENTAILMENT)]
        return names if self._settings.sparing else ()

    def trained_settings(self) -> Mapping[str, str]:
        stated: dict[str, str] = {}
        for role, model in self._models.items():
            own = self._own[role].model_dump(exclude={"model", "revision"})
            stated |= {f"neural.{role}.{key}": str(value) for key, value in own.items()}
            stated[f"neural.{role}.model"] = Path(model.name).name
            if files := model.find():
                stated[f"neural.{role}.revision"] = files.revision
        return stated

    def remarks(self, *, with_parser: bool) -> Iterator[Remark]:
        for role, own in self._own.items():
            if own.model and own.revision and not is_hub_name(own.model):
                yield Remark(("neural", role, "revision"), "a model in a folder has no revisions")
        if not self._models:
            for key, value in self._settings.model_dump(exclude_defaults=True).items():
                if value:
                    yield Remark(("neural", key), "this has no effect while no model is named")
        if ENTAILMENT in self._models and self._models[ENTAILMENT].find():
            try:
                self._labels()
            except AveError as error:
                yield Remark(("neural", ENTAILMENT), str(error), is_fault=True)

    def notices(self) -> Iterable[str]:
        for model in self._models.values():
            model.fetch()  # Before the run starts, and before its network's revisions are compared.
        return ()

    def fetch(self) -> list[Path]:
        for model in self._models.values() if self._settings.precision == "int8" else ():
            model.converted()
        return [model.fetch().folder for model in self._models.values()]

    def load(self) -> None:
        for model in self._models.values():
            model.load()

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
        from ave.neural.entailing import entailment
        from ave.neural.premises import as_read, premise

        labels, own = self._labels(), self._settings.entailment
        premises = [premise(pair, own) for pair in pairs]
        said = [as_read(p.hypothesis.text, p.text_parse.text, own.reads) for p in pairs]
        inputs = [(each.text, claim) for each, claim in zip(premises, said, strict=True)]
        outputs = self._models[ENTAILMENT].outputs(inputs)
        return [entailment(*each, labels) for each in zip(premises, said, outputs, strict=True)]

    def _labels(self) -> tuple[int, int | None]:
        from ave.neural.entailing import label_place

        own, files = self._settings.entailment, self._models[ENTAILMENT].fetch()
        entails = label_place(files, "entails", own.entails)
        if not own.contradicts:
            return entails, None
        return entails, label_place(files, "contradicts", own.contradicts)
