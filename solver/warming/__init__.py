"""Filling the cache in the background: on Celery with `REDIS_URL`, otherwise beside the server."""
