"""Curates and plays a new site, then records its data folder and what it answered.

Run it with a release's own code, into a folder named for that commit:

    cd RELEASE_CHECKOUT
    export FIVEFOLD_DATA_DIR=$(mktemp -d)
    python manage.py shell -c "OUT='…/tests/released/COMMIT'; $(cat …/record.py)"

It uses only commands and routes, which every release has.
"""

import io
import json
import lzma
import sqlite3
from pathlib import Path

import time_machine
from django.conf import settings
from django.contrib.auth.models import Group, User
from django.core.management import call_command
from django.db import connection
from django.test import Client

EDITS = """word,hint,replaces,plural,blocked,removed,language
crane,Tall wading bird,,,,,en
krump,Fierce street dance,scone,,,,en
abbey,,,,yes,,en
zoppa,,,,,yes,en
книга,Её читают в метро,,,,,ru
"""


def command(*arguments):
    output = io.StringIO()
    call_command(*arguments, stdout=output)
    return output.getvalue()


def record(folder):
    settings.AUTO_WARM = False
    command("load_wordbank")
    (edits := settings.DATA_DIR / "edits.csv").write_text(EDITS)
    command("load_wordbank", edits)
    anna = User.objects.create_user("anna", password="seven green geese", is_staff=True)
    anna.groups.add(Group.objects.get(name="Curators"))
    client = Client(SERVER_NAME="localhost")
    client.force_login(anna, "django.contrib.auth.backends.ModelBackend")
    client.post("/admin/game/dailypuzzle/?language=en", {"date": "2035-06-01", "word": "krump"})

    def post(path, **body):
        return client.post(path, body, content_type="application/json")

    post("/api/word-reports", word="qwxyz")
    replies = {
        "days": {
            path: client.get(path).json()["wordId"]
            for prefix in ("/", "/ru/")
            for day in ("2026-01-01", "2026-02-10", "2026-03-01")
            for path in [f"{prefix}api/daily?date={day}"]
        },
        "challenge": post("/api/challenges", word="lemon", clue="Sour").json()["challenge"],
        "dumps": {code: json.loads(command("dump_wordbank", "--language", code)) for code in ("en", "ru")},
        "secretKey": settings.SECRET_KEY,
    }
    database = "\n".join(sqlite3.connect(connection.settings_dict["NAME"]).iterdump())
    (folder / "database.sql.xz").write_bytes(lzma.compress(database.encode()))
    (folder / "replies.json.xz").write_bytes(lzma.compress(json.dumps(replies).encode()))


with time_machine.travel("2026-03-01 18:00 +0000"):
    record(Path(globals()["OUT"]))
