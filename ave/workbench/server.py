"""The server. Any web page can send requests to 127.0.0.1, so each must show that it is ours."""

import json
import secrets
import socket
from collections.abc import Callable
from importlib.resources import files
from string import Template

import uvicorn
from pydantic import ValidationError, validate_call
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import request_response

from ave.engine.workspace import Cancelled
from ave.errors import AveError
from ave.reports.page.document import COMPONENTS, STYLES, asset
from ave.serving.access import LOOPBACK, is_from_elsewhere, is_secret
from ave.workbench.actions import ACTIONS
from ave.workbench.bench import Bench
from ave.workbench.project import Conflict

_SCRIPTS = (
    "editor", "completion", "files", "scores", "pairs", "drafts", "labelling", "controls", "worth",
    "typed", "versions", "labels", "reach", "found", "main",
)  # fmt: skip
_EDITOR = ("ace", "mode-yaml", "ext-language_tools", "ext-searchbox")
# Ace writes its own styles, with pictures in them.
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; connect-src 'self'; "
    "style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def serve(bench: Bench, listener: socket.socket, announce: Callable[[str, str], None]) -> None:
    """`announce` gets an address to print, and one for a command line, which works only once."""
    token, cookie, once = (secrets.token_urlsafe(24) for _ in range(3))
    port, pages, unspent = listener.getsockname()[1], _pages(), [once]
    cookie_name = f"ave-{port}"  # A browser sends a host's cookies to all of its ports.
    checked = validate_call(config={"arbitrary_types_allowed": True})
    actions = {f"/api/{action.__name__}": checked(action) for action in ACTIONS}

    def act(path: str, body: bytes) -> tuple[str, int]:
        try:
            return json.dumps(actions[path](bench, **json.loads(body or "{}"))), 200
        except Cancelled:
            return "cancelled", 410
        except (AveError, OSError) as error:
            return str(error), 409 if isinstance(error, Conflict) else 422
        except (ValidationError, json.JSONDecodeError):
            return "the request cannot be read", 400

    async def respond(request: Request) -> Response:
        path, given = request.scope["path"], request.query_params.get("token")
        is_trading = not is_from_elsewhere(request) and (
            is_secret(given, token) or (path == "/" and any(is_secret(given, e) for e in unspent))
        )
        has_cookie = is_secret(request.cookies.get(cookie_name), cookie)
        if is_from_elsewhere(request) or not (is_trading or has_cookie):
            return Response(
                "Open the address that `ave workbench` printed.", 403, _HEADERS, "text/plain"
            )
        if request.method == "POST" and path in actions:
            text, status = await run_in_threadpool(act, path, await request.body())
            return Response(text.encode(errors="replace"), status, _HEADERS, "text/plain")
        if request.method == "GET" and path in pages:
            page = Response(pages[path][0], 200, _HEADERS, pages[path][1])
            if is_trading:
                unspent[:] = [each for each in unspent if each != given]
                page.set_cookie(cookie_name, cookie, httponly=True, samesite="strict")
            return page
        return Response("There is no such page.", 404, _HEADERS, "text/plain")

    config = uvicorn.Config(
        request_response(respond),
        log_level="critical",
        lifespan="off",
        ws="none",
        timeout_graceful_shutdown=1,
    )
    announce(*(f"http://{LOOPBACK}:{port}/?token={each}" for each in (token, once)))
    try:
        uvicorn.Server(config).run([listener])
    finally:
        bench.project.tidy()


def _pages() -> dict[str, tuple[str, str]]:
    def own(name: str) -> str:
        return (files(__package__) / "assets" / name).read_text(encoding="utf-8")

    style = "\n".join([*(asset(f"{name}.css") for name in STYLES), own("workbench.css")])
    scripts = [own("server.js"), *(asset(f"{name}.js") for name in COMPONENTS)]
    scripts += [own(f"{name}.js") for name in _SCRIPTS]
    return {
        "/": (Template(own("workbench.html")).substitute(style=style), "text/html"),
        "/editor.js": ("\n".join(own(f"ace/{name}.js") for name in _EDITOR), "text/javascript"),
        "/workbench.js": ("\n".join(scripts), "text/javascript"),
    }
