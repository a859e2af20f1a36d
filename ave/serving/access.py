"""Where a server listens, and whom it answers."""

import secrets
import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.requests import Request

from ave.errors import AveError

LOOPBACK = "127.0.0.1"


def listener_on(port: int | None, usual: int, host: str = LOOPBACK) -> socket.socket:
    """Where no port is asked for and the usual one is taken, any that is free."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, usual if port is None else port), family=family)
    except OSError as error:
        if port is None:
            return listener_on(0, usual, host)
        cause = f"port {port} on {host} is taken or not allowed ({error.strerror})"
        raise AveError(f"{cause}; choose another --port") from error
    # Or each answer's body waits for the client to acknowledge its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def is_local(host: str | None) -> bool:
    try:
        return host == "localhost" or ip_address(host or "").is_loopback
    except ValueError:
        return False


def is_from_elsewhere(request: Request, *, any_host: bool = False) -> bool:
    """Any web page can send requests to this machine, or rebind a name of its own to it."""
    host, origin = request.headers.get("host", ""), request.headers.get("origin")
    try:
        is_ours = any_host or ("@" not in host and is_local(urlsplit(f"//{host}").hostname))
    except ValueError:
        return True
    return not is_ours or origin not in (None, f"http://{host}", f"https://{host}")


def is_secret(given: str | None, secret: str) -> bool:
    return secrets.compare_digest((given or "").encode(errors="replace"), secret.encode())
