"""A question or hypothesis and its text, as the tokens of one or more windows."""

from functools import lru_cache
from typing import Any, NamedTuple

from ave.errors import AveError
from ave.neural.files import ModelFiles, require_extra
from ave.neural.premises import Premises

# What goes with the text may take this share of a window.
_LONGEST_COMPANION = 0.75
_OVERLAP = 0.25


class Window(NamedTuple):
    ids: list[int]
    types: list[int]
    first: int
    """The place of the text's first token among the ids."""
    spans: list[tuple[int, int]]
    """The characters of each of the text's tokens."""


class Windows:
    def __init__(self, files: ModelFiles, size: int) -> None:
        self._tokeniser = _tokeniser(files)
        self._tokeniser.no_padding()
        self._tokeniser.no_truncation()
        self._tokeniser.encode_special_tokens = True  # A user's "[SEP]" is text like any other.
        positions = files.config.get("max_position_embeddings", size)
        # RoBERTa counts two positions that no token can take: 514 means 512.
        size = min(size, positions - positions % 8)
        self._room = size - self._tokeniser.num_special_tokens_to_add(True)
        # The claims of an answer, and the answers to a question, often share their text.
        self._premises = lru_cache(maxsize=8)(lambda p: Premises(p, self._encoded, self._room))

    def premises(
        self, passages: tuple[str, ...], said: str, most: int, hint: str = ""
    ) -> list[str]:
        """Texts that each fit in a window beside what is said. The nearest to it comes first."""
        longest = max(len(self._encoded(each)) for each in self.pieces(said))
        return self._premises(passages).nearest(
            f"{said} {hint}".strip(), self._room - longest, most
        )

    def pieces(self, companion: str) -> list[str]:
        """A question or hypothesis, cut so that each piece leaves room for some of the text."""
        spans = self._encoded(companion).offsets
        count = -(-len(spans) // int(self._room * _LONGEST_COMPANION))
        starts = [0, *(spans[len(spans) * at // count][0] for at in range(1, count))]
        return [companion[a:b].strip() for a, b in zip(starts, [*starts[1:], None], strict=True)]

    def over(self, text: str, companion: str, *, text_first: bool) -> list[Window]:
        """Windows that together hold all of the text."""
        fixed, moving = self._encoded(companion), self._encoded(text)
        room, spans = self._room - len(fixed), moving.offsets
        parts = (moving, fixed) if text_first else (fixed, moving)
        whole = self._tokeniser.post_process(*parts)
        own = [at for at, part in enumerate(whole.sequence_ids) if part == (not text_first)]
        first = own[0] if own else 0
        overlap = int(room * _OVERLAP)

        def cut(values: list[int], start: int) -> list[int]:
            inside = values[first : first + len(spans)][start : start + room]
            return [*values[:first], *inside, *values[first + len(spans) :]]

        return [
            Window(cut(whole.ids, at), cut(whole.type_ids, at), first, spans[at : at + room])
            for at in range(0, max(len(spans) - overlap, 1), room - overlap)
        ]

    def _encoded(self, text: str) -> Any:
        return self._tokeniser.encode(text, add_special_tokens=False)


def _tokeniser(files: ModelFiles) -> Any:
    from tokenizers import Tokenizer

    if not (ready := files.folder / "tokenizer.json").is_file():
        require_extra(f"the model {files.name}, which has no {ready.name},")
    try:
        if ready.is_file():
            return Tokenizer.from_file(str(ready))
        from transformers import AutoTokenizer

        built: Any = AutoTokenizer.from_pretrained(files.folder, trust_remote_code=False)
        return built.backend_tokenizer
    except Exception as error:  # the library raises plain exceptions
        raise AveError(f"the tokeniser of {files.name} cannot be loaded: {error}") from error
