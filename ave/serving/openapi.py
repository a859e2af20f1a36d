"""The server's description of itself, made from the declarations that Python uses."""

from typing import Any

from pydantic import TypeAdapter

from ave.engine.results import Verdict
from ave.version import __version__

_STRING = {"type": "string"}
_REFUSALS = {
    "400": "The body is not JSON.",
    "401": "The token is missing or wrong.",
    "403": "The request comes from a web page, or names another host.",
    "413": "The body has too many bytes or rows.",
    "422": "The row is bad. The error names the field.",
    "503": "Too many rows are waiting. Try again.",
}


def openapi(*, has_token: bool) -> dict[str, Any]:
    template = "#/components/schemas/{model}"
    verdict = TypeAdapter(Verdict).json_schema(ref_template=template)
    verdict["required"] = list(verdict["properties"])
    passage = _either(_STRING, _object({"text": _STRING, "id": {}, "url": _STRING}))
    message = _object({"role": _STRING, "content": {}})
    fields = {
        "question": _either(_STRING, _list(message), {"type": "null"}),
        "answer": {"type": ["string", "number"]},
        "text": _either(passage, _list(passage)),
        "lang": _STRING,
    }
    schemas = {**verdict.pop("$defs"), "Verdict": verdict, "Row": _object(fields)}
    schemas["Error"] = _object({"error": _STRING}) | {"required": ["error"]}
    row, one, error = (
        {"$ref": template.format(model=each)} for each in ("Row", "Verdict", "Error")
    )
    judged = _body(_either(one, _list(_either(one, error))), "The verdict, or one for each row.")
    validate = {
        "operationId": "validate",
        "requestBody": _body(_either(row, _list(row)), "A row of a corpus, or a list of them."),
        "responses": {"200": judged} | {k: _body(error, v) for k, v in _REFUSALS.items()},
        "security": [{"token": []}] if has_token else [],
    }
    health = {"operationId": "health", "responses": {"200": {"description": "It is ready."}}}
    token = {"type": "http", "scheme": "bearer"}
    return {
        "openapi": "3.1.0",
        "info": {"title": "ave", "version": __version__},
        "paths": {"/validate": {"post": validate}, "/health": {"get": health}},
        "components": {"schemas": schemas, "securitySchemes": {"token": token}},
    }


def _either(*schemas: Any) -> dict[str, Any]:
    return {"anyOf": list(schemas)}


def _list(items: Any) -> dict[str, Any]:
    return {"type": "array", "items": items}


def _object(fields: Any) -> dict[str, Any]:
    return {"type": "object", "properties": fields}


def _body(schema: Any, description: str) -> dict[str, Any]:
    return {"description": description, "content": {"application/json": {"schema": schema}}}
