"""Filling the cache in the background: on Celery with `REDIS_URL`, otherwise beside the server."""

from solver.warming.triggers import keep_warm, prewarm, start_warm_up

__all__ = ["keep_warm", "prewarm", "start_warm_up"]
