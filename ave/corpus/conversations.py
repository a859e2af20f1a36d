"""A question that is a list of messages, as OpenAI's API, ragas and DeepEval write them."""

from typing import Any

from ave.corpus.nested import inside, is_list, list_in, passage_of, storable
from ave.corpus.records import ASSISTANT, USER
from ave.errors import Fault, FileError, Place, did_you_mean, shortened

_TOOL = "tool"
_ROLES = {
    **dict.fromkeys((USER, "human"), USER),
    **dict.fromkeys((ASSISTANT, "ai", "model"), ASSISTANT),
    **dict.fromkeys((_TOOL, "function"), _TOOL),
    **dict.fromkeys(("system", "developer"), "system"),
}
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


def turns_of(messages: Any, place: Place) -> tuple[tuple[str, str], ...]:
    """What the user and the assistant said. A turn of an unknown speaker may have been either's."""
    said = [(_role(each), _wording(each)) for each in list_in(messages) or ()]
    for role in (role for role, words in said if words and role not in _ROLES.values()):
        message = f'a turn of the conversation has the unknown role "{shortened(role)}"'
        raise FileError(Fault(place, message, did_you_mean(role, _ROLES)))
    return tuple((role, words) for role, words in said if role in (USER, ASSISTANT) and words)


def _role(message: Any) -> str:
    role = inside(message, "role") or inside(message, "type")
    name = role.strip().lower() if isinstance(role, str) else ""
    return _ROLES.get(name, name)


def _wording(message: Any) -> str:
    """Of content in parts, those that are text."""
    content = inside(message, "content")
    parts = map(passage_of, content if is_list(content) else [content])
    return storable("\n".join(each for each in parts if isinstance(each, str))).strip()
