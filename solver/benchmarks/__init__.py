"""Only the classic lists, whose name is released. The benchmark itself is in `game.benchmarks`."""
