"""What holds for every page, and who may see them."""

from datetime import timedelta
from itertools import islice, product

import pytest
import time_machine
from django.contrib.auth.models import Group, Permission, User
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from game.admin.curators import RIGHTS
from game.play.reports import report_word
from game.schedule.pins import pin
from wordbank.editing import WordEdit, edit_bank
from wordbank.models import GuessableWord, Hint, Language, Revision, Target
from wordbank.snapshot import banks
from wordbank.transfer import export_bank

LISTS = [
    *(f"wordbank/{model}/" for model in ("hint", "target", "guessableword", "revision", "language")),
    "game/wordreport/",
    "solver/difficulty/",
]
PAGES = ["", *LISTS, "game/dailypuzzle/", "wordbank/upload/"]


def row_pages():
    edit_bank("en", [WordEdit("crane", hint="bird")])
    models = (Hint, Target, GuessableWord, Revision, Language)
    return [f"wordbank/{model._meta.model_name}/{model.objects.first().pk}/change/" for model in models]


def grow(count, letter):
    for number, ending in enumerate(islice(product("abcdefg", repeat=3), count)):
        word = letter * 2 + "".join(ending)
        report_word(banks()["en"], "z" + word[1:])
        edit_bank("en", [WordEdit(word, target=True, hint="made up")])
        pin("en", timezone.now().date() + timedelta(days=2 + number), word)


def test_pages_make_as_many_queries_for_many_rows_as_for_few(anna):
    def queries(path):
        anna.open(path)
        with CaptureQueriesContext(connection) as made:
            anna.open(path)
        return len(made)

    grow(2, "q")
    few = {path: queries(path) for path in PAGES}
    grow(10, "x")
    assert {path: queries(path) for path in PAGES} == few
    assert max(few.values()) < 25


def test_every_page_is_in_the_browsers_language_until_the_curator_switches(anna):
    anna.defaults["HTTP_ACCEPT_LANGUAGE"] = "ru"
    for path in PAGES + row_pages():
        assert "Редакция Fivefold" in anna.open(path).words
    assert "What needs work" in anna.send("language/", language="en", next="/admin/").words
    assert anna.cookies["django_language"]["path"] == "/admin/"


@pytest.mark.parametrize(
    "query", ["language=%00", "state=x&review=y", "q=%00", "word=%00", "o=99.x", "p=999"]
)
def test_an_odd_address_is_no_server_error(anna, query):
    for path in [
        *PAGES,
        "wordbank/target/export.csv",
        "wordbank/target/export.exe",
        "wordbank/hint/x/change/",
    ]:
        assert anna.get(f"/admin/{path}?{query}", follow=True).status_code in (200, 400, 404)


def test_nobody_can_delete_a_word(anna):
    User.objects.update(is_superuser=True)
    before = export_bank("en")
    target = Target.objects.get(word="crane")
    assert anna.post(f"/admin/wordbank/target/{target.pk}/delete/", {"post": "yes"}).status_code == 403
    anna.send("wordbank/target/", action="delete_selected", post="yes", _selected_action=target.pk)
    assert export_bank("en") == before


def test_curators_have_no_rights_over_users_or_logins(anna):
    for path in ("auth/user/", "auth/group/", f"auth/user/{anna.user.pk}/change/", "axes/accessattempt/"):
        assert anna.get(f"/admin/{path}").status_code == 403
    assert {right.split(".")[0] for right in anna.user.get_all_permissions()} == {
        "wordbank",
        "solver",
        "game",
    }


def test_a_viewer_sees_the_pages_and_changes_nothing(anna):
    pages = row_pages()
    anna.user.user_permissions.set(Group.objects.get().permissions.filter(codename__startswith="view"))
    anna.user.groups.clear()
    for path in [*PAGES[:-1], *pages]:
        assert 'name="_save"' not in anna.open(path).text
    for path in [*pages, "game/dailypuzzle/", "wordbank/upload/", "wordbank/hint/", "solver/difficulty/"]:
        assert anna.post(f"/admin/{path}", {"_save": ""}).status_code == 403, path
    anna.act("wordbank/target/", "retire", Target.objects.filter(word="crane"))
    assert Revision.objects.count() == 1


def test_without_rights_nothing_is_shown(anna):
    paths = [*PAGES[1:], *row_pages(), "wordbank/target/export.csv", "wordbank/target/add/"]
    anna.user.groups.clear()
    assert "no rights yet" in anna.open("").words
    for path in paths:
        assert anna.get(f"/admin/{path}").status_code == 403, path
        assert Client().get(f"/admin/{path}").url.startswith("/admin/login/")


def test_migrating_restores_the_groups_rights_and_keeps_added_ones(db):
    group = Group.objects.get(name="Curators")
    group.permissions.set(Permission.objects.filter(codename="view_user"))
    call_command("migrate", verbosity=0)
    assert group.permissions.count() == 1 + sum(
        len(rights) for app in RIGHTS.values() for rights in app.values()
    )
    assert not User.objects.exists()


def test_repeated_failed_logins_lock_out_for_a_while(small_banks, client, settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    User.objects.create_user("anna", password="right", is_staff=True)

    def log_in(password):
        return client.post(
            "/admin/login/", {"username": "anna", "password": password}, HTTP_ACCEPT_LANGUAGE="ru"
        )

    assert [log_in("wrong").status_code for _ in range(5)] == [200, 200, 200, 200, 429]
    locked = log_in("right")
    assert locked.status_code == 429
    assert "закрыт на 15 минут" in locked.text
    assert client.get("/api/daily").status_code == 200
    with time_machine.travel(timezone.now() + timedelta(minutes=16)):
        assert log_in("right").url == "/admin/"
