"""The sections of `benchmark`. Each is a function that yields figures, and runs in a process of its own."""

SECTIONS: dict[str, str] = {
    "engine": "game.benchmarks.engine.figures",
    "scaling": "game.benchmarks.scaling.figures",
    "advice": "game.benchmarks.advice.figures",
    "advice-limits": "game.benchmarks.advice_limits.costliest",
    "advice-memory": "game.benchmarks.advice_limits.memory",
    "cache": "game.benchmarks.cache.figures",
    "workers": "game.benchmarks.workers.figures",
    "proof-workers": "game.benchmarks.proof_workers.figures",
    "server": "game.benchmarks.server.figures",
    "flood": "game.benchmarks.flood.figures",
    "import": "game.benchmarks.imports.figures",
}
