"""The sections of `benchmark`. Each is a function that yields figures, and runs in a process of its own."""

SECTIONS: dict[str, str] = {
    "engine": "game.benchmarks.engine.figures",
    "proofs": "game.benchmarks.proofs.of_openers",
    "scaling": "game.benchmarks.scaling.figures",
    "advice": "game.benchmarks.advice.figures",
    "advice-limits": "game.benchmarks.advice_limits.costliest",
    "advice-memory": "game.benchmarks.advice_limits.memory",
    "lengths": "game.benchmarks.lengths.memory",
    "cache": "game.benchmarks.cache.figures",
    "workers": "game.benchmarks.workers.figures",
    "proof-workers": "game.benchmarks.proof_workers.figures",
    "server": "game.benchmarks.server.figures",
    "flood": "game.benchmarks.flood.figures",
    "import": "game.benchmarks.imports.figures",
}

# These take so long that they run only when named.
ON_REQUEST: dict[str, str] = {
    "best-opener": "game.benchmarks.proofs.of_the_best_opener",
    "best-opener-in-full": "game.benchmarks.proofs.of_the_best_opener_in_full",
}
EVERY_SECTION = SECTIONS | ON_REQUEST
