#!/usr/bin/env python3
"""Plays 100 games at once against a server of our own on loopback, while it runs a simulation, and reports how long a move takes."""

import http.client
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

GAMES = 100


def call(server: http.client.HTTPConnection, path: str, body: object = None) -> Any:
    server.request(
        "POST" if body else "GET",
        "/api/v1/scrabble" + path,
        json.dumps(body) if body else None,
        {"content-type": "application/json"},
    )
    return json.load(server.getresponse())


def play(host: str) -> list[float]:
    """Each player takes about half a second over a move."""
    server, times = http.client.HTTPConnection(host), []
    seats = call(server, "/games", {"players": [{"kind": "human"}] * 2})["seats"]
    mover = 0
    while mover is not None:
        seat = "/seats/" + seats[mover]["token"]
        move = {"notation": call(server, seat + "/hint")["moves"][0]["notation"]}
        time.sleep(random.random())
        started = time.monotonic()
        mover = call(server, seat + "/moves", move)["to_move"]
        times.append(1000 * (time.monotonic() - started))
    return times


def main() -> None:
    program = sys.argv[1] if len(sys.argv) > 1 else "target/release/tilework"
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(
            [program, "serve", "--port", "0", "--data-dir", folder], stdout=subprocess.PIPE, text=True
        ) as server,
    ):
        try:
            assert server.stdout
            host = server.stdout.readline().split("/")[2]
            question = json.dumps({"rack": "AEGINRV", "seconds": 60})
            sim = http.client.HTTPConnection(host)
            sim.request("POST", "/api/v1/scrabble/sim", question, {"content-type": "application/json"})
            with ThreadPoolExecutor(GAMES) as players:
                times = [move for game in players.map(play, [host] * GAMES) for move in game]
        finally:
            server.kill()
    cuts = statistics.quantiles(times, n=100)
    print(
        f"{len(times)} moves: median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f} ms, slowest {max(times):.1f} ms"
    )


if __name__ == "__main__":
    main()
