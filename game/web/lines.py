"""Every line that a request can wait in. Even when all are full, a quarter of the threads are left."""

from game.web.turns import Line

THREADS = 256

# Searches, and whatever else computes for long. Side by side they would fight each other, and every guess,
# for the interpreter. An address has room for a school class.
heavy_work = Line(at_once=1, per_address=40, in_all=56, patience_seconds=8, lone_patience_seconds=30)
# Quick, but no rate limit covers them.
pages = Line(at_once=1, per_address=64, in_all=72, patience_seconds=8)
# These need the database, which may be frozen, or locked by an import.
# The first also holds whoever waits for a bank to be loaded.
curation = Line(at_once=16, per_address=12, in_all=24, patience_seconds=8)
logins = Line(at_once=1, per_address=8, in_all=12, patience_seconds=8)
reports = Line(at_once=1, per_address=8, in_all=8, patience_seconds=3)
catching_up = Line(at_once=1, per_address=12, in_all=12, patience_seconds=1)
health_checks = Line(at_once=8, per_address=4, in_all=8, patience_seconds=0)

# Nothing can time out the read of a body that never ends. A guess has a body too, so a bound on all of them
# would refuse the very requests that it is meant to protect.
bodies = Line(at_once=THREADS, per_address=40, in_all=THREADS, patience_seconds=0)
