"""The requests, and the server's life. No text is logged or written to disk."""

import asyncio
import json
import signal
import socket
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import uvicorn
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import request_response

from ave.corpus.json_lines import DECODER
from ave.corpus.mappings import pair_from_mapping
from ave.corpus.options import ReadOptions
from ave.corpus.records import Pair
from ave.engine.assembly import Engine
from ave.engine.batches import check_length
from ave.engine.inputs import route
from ave.engine.results import PAST_LIMIT, Outcome, label_of
from ave.engine.workers import recipes_of
from ave.errors import AveError, LimitError, Place
from ave.serving.access import is_from_elsewhere, is_local, is_secret
from ave.serving.dispatch import Dispatcher
from ave.serving.openapi import openapi
from ave.version import __version__

_METHODS = {"/validate": "POST", "/health": "GET", "/openapi.json": "GET"}
_SECONDS_FOR_A_BODY = 30


@dataclass(frozen=True)
class Service:
    languages: Sequence[Engine]
    reading: ReadOptions
    token: str
    jobs: int
    most_bytes: int
    most_waiting: int

    def run(self, listener: socket.socket, announce: Callable[[], None]) -> None:
        asyncio.run(self._run(listener, announce))

    async def _run(self, listener: socket.socket, announce: Callable[[], None]) -> None:
        dispatcher = Dispatcher(recipes_of(self.languages), self.jobs)
        is_open = not is_local(listener.getsockname()[0])

        async def respond(request: Request) -> Response:
            try:
                self._admit(request, is_open)
                return _json(await self._answer(request, dispatcher))
            except HTTPException as refusal:
                return _json({"error": refusal.detail}, refusal.status_code, refusal.headers)

        config = uvicorn.Config(
            request_response(respond), log_level="critical", lifespan="off", ws="none"
        )
        server = uvicorn.Server(config)
        try:
            await dispatcher.start()
            # uvicorn hands the signal on once it has finished, and that is no failure.
            signal.signal(signal.SIGTERM, server.handle_exit)
            announce()
            await server.serve([listener])
        finally:
            dispatcher.stop()

    def _admit(self, request: Request, is_open: bool) -> None:
        """Beyond this machine the server has names that it cannot know, and the token guards it."""
        path = request.scope["path"]
        if is_from_elsewhere(request, any_host=is_open):
            raise HTTPException(403, "the Host or the Origin of this request is not this server")
        if path not in _METHODS:
            raise HTTPException(404, f"there is no such path; choose from {', '.join(_METHODS)}")
        if request.method != _METHODS[path]:
            raise HTTPException(405, f"{path} takes {_METHODS[path]}", {"Allow": _METHODS[path]})
        scheme, _, given = request.headers.get("authorization", "").partition(" ")
        has_token = scheme.lower() == "bearer" and is_secret(given.strip(), self.token)
        if self.token and path != "/health" and not has_token:
            message = "send the header Authorization: Bearer TOKEN"
            raise HTTPException(401, message, {"WWW-Authenticate": "Bearer"})

    async def _answer(self, request: Request, dispatcher: Dispatcher) -> Any:
        if request.scope["path"] == "/health":
            return {"status": "ok", "version": __version__, "waiting": dispatcher.unfinished}
        if request.scope["path"] == "/openapi.json":
            return openapi(has_token=bool(self.token))
        self._require_room(dispatcher, 1)
        body = await self._body(request)
        rows = body if isinstance(body, list) else [body]
        self._require_room(dispatcher, len(rows))
        read = [self._pair(row, number) for number, row in enumerate(rows, 1)]
        judged = iter(await dispatcher.judged([each for each in read if isinstance(each, Pair)]))
        results = [_within_limits(next(judged)) if isinstance(e, Pair) else e for e in read]
        if isinstance(body, list):
            return [{"error": str(e)} if isinstance(e, AveError) else _verdict(e) for e in results]
        if isinstance(result := results[0], AveError):
            is_ours = isinstance(read[0], Pair) and not isinstance(result, LimitError)
            raise HTTPException(500 if is_ours else 422, str(result))
        return _verdict(result)

    def _require_room(self, dispatcher: Dispatcher, rows: int) -> None:
        most = self.most_waiting
        if rows > most:
            raise HTTPException(413, f"the list has {rows} rows, and --max-waiting allows {most}")
        if dispatcher.unfinished + rows > most:
            message = f"too many rows are waiting (--max-waiting is {most}); try again"
            raise HTTPException(503, message, {"Retry-After": "1"})

    async def _body(self, request: Request) -> Any:
        body, promised = bytearray(), int(request.headers.get("content-length", 0))
        too_long = HTTPException(413, f"the body is longer than --max-bytes ({self.most_bytes})")
        if promised > self.most_bytes:
            raise too_long
        try:
            async with asyncio.timeout(_SECONDS_FOR_A_BODY):
                async for chunk in request.stream():
                    body += chunk
                    if len(body) > self.most_bytes:
                        raise too_long
            return DECODER.decode(body.decode("utf-8-sig"))
        except TimeoutError:
            raise HTTPException(408, "the body took too long to arrive") from None
        except (ValueError, RecursionError) as error:
            raise HTTPException(400, f"the body is not JSON in UTF-8: {error}") from None

    def _pair(self, row: object, number: int) -> Pair | AveError:
        place = Place(f"row {number}")
        try:
            pair = pair_from_mapping(row, self.reading, number)
            at = route(pair.language, self.languages, place)
            check_length(pair, self.languages[at].rules.limits)
        except AveError as error:
            return LimitError(f"{place}: {error}") if isinstance(error, LimitError) else error
        return pair._replace(language=str(at))


def _within_limits(result: Outcome | AveError) -> Outcome | AveError:
    if isinstance(result, Outcome) and result.reason_name == PAST_LIMIT:
        return LimitError(result.reason)
    return result


def _verdict(outcome: Outcome) -> dict[str, Any]:
    return vars(outcome.verdict(label_of(outcome)))


def _json(value: Any, status: int = 200, headers: Any = None) -> Response:
    body = json.dumps(value, ensure_ascii=False).encode(errors="replace")
    headers = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff", **(headers or {})}
    return Response(body, status, headers, "application/json")
