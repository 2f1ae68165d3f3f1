"""The sections of `benchmark`. Each is a function that yields figures, and runs in a process of its own."""

SECTIONS: dict[str, str] = {
    "server": "game.benchmarks.server.figures",
}
