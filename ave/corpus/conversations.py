"""A question that is a list of messages, as OpenAI's API, ragas and DeepEval write them."""

from typing import Any

from ave.corpus.nested import inside, is_list, list_in, passage_of, storable
from ave.corpus.records import ASSISTANT, USER

_TOOL = "tool"
_ROLES = {"human": USER, "ai": ASSISTANT, "model": ASSISTANT, "function": _TOOL}
_CONTEXT_FIELDS = ("retrieval_context", "retrievalContext")


def unfolded(question: Any) -> dict[str, Any]:
    """The fields of a row that its messages give. Nothing, unless a user speaks in them."""
    messages = list_in(question) or []
    roles = list(map(_role, messages))
    if USER not in roles or not all(roles):
        return {}
    asked = len(roles) - 1 - roles[::-1].index(USER)
    fields = {"question": _wording(messages[asked]), "earlier_turns": messages[:asked]}
    since = list(zip(roles, messages, strict=True))[asked:]
    if replies := [each for role, each in since if role == ASSISTANT and _wording(each)]:
        fields["answer"] = _wording(replies[-1])
    retrieved = (inside(each, name) for _, each in reversed(since) for name in _CONTEXT_FIELDS)
    results = [_wording(each) for role, each in since if role == _TOOL]
    if text := next(filter(None, retrieved), results):
        fields["text"] = text
    return fields


def turns_of(messages: Any) -> tuple[tuple[str, str], ...]:
    said = ((_role(each), _wording(each)) for each in list_in(messages) or ())
    return tuple((role, words) for role, words in said if role in (USER, ASSISTANT) and words)


def _role(message: Any) -> str:
    role = inside(message, "role") or inside(message, "type")
    return _ROLES.get(role.lower(), role.lower()) if isinstance(role, str) else ""


def _wording(message: Any) -> str:
    """Of content in parts, those that are text."""
    content = inside(message, "content")
    parts = map(passage_of, content if is_list(content) else [content])
    return storable("\n".join(each for each in parts if isinstance(each, str))).strip()
