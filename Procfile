web: fivefold serve --host 127.0.0.1 --port $PORT --workers 2
worker: celery -A config worker
beat: celery -A config beat
