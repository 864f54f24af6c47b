"""Points discord.py at the stand-in that Turnhall's settings name, and at nothing else."""

import os
import socket
import ssl
import sys

import aiohttp
import discord
import yarl
from aiohttp.abc import AbstractResolver, ResolveResult

LOOPBACK = "127.0.0.1"
LOOK_UPS = ("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr")


def port_in(setting: str) -> int:
    host, _, port = os.environ.get(setting, "").partition(":")
    if host != LOOPBACK or not port.isdecimal():
        sys.exit(f"{setting} must be {LOOPBACK}:PORT. Run `cargo bench`, which starts this bot")
    return int(port)


class Always(AbstractResolver):
    """Gives one port on loopback for every name."""

    def __init__(self, port: int) -> None:
        self.port = port

    async def resolve(
        self, host: str, port: int = 0, family: socket.AddressFamily = socket.AF_INET
    ) -> list[ResolveResult]:
        found = ResolveResult(
            hostname=host, host=LOOPBACK, port=self.port, family=socket.AF_INET, proto=0, flags=0
        )
        return [found]

    async def close(self) -> None:
        pass


def connector() -> aiohttp.TCPConnector:
    """From here on the process can look up no name, and connect to the stand-in alone."""
    rest, gateway = port_in("TURNHALL_STANDIN_REST"), port_in("TURNHALL_STANDIN_GATEWAY")
    allowed = ((LOOPBACK, rest), (LOOPBACK, gateway))

    def confine(event: str, arguments: tuple[object, ...]) -> None:
        if event in LOOK_UPS or (event == "socket.connect" and arguments[1] not in allowed):
            raise PermissionError(f"{event}: only the stand-in may be reached")

    sys.addaudithook(confine)
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{LOOPBACK}:{gateway}/ws")
    tls = ssl.create_default_context(cafile=os.environ["TURNHALL_STANDIN_CA"])
    return aiohttp.TCPConnector(resolver=Always(rest), ssl=tls)
