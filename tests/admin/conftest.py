import html
import re

import pytest
from django.contrib.auth.models import Group, User
from django.test import Client
from django.utils.html import strip_tags

from wordbank.models import Revision


class Curator(Client):
    """A member of the Curators group, logged in. Requests follow redirects and carry the page's `words`."""

    def __init__(self, name):
        super().__init__()
        self.user = User.objects.create_user(name, is_staff=True)
        self.user.groups.add(Group.objects.get(name="Curators"))
        self.force_login(self.user, "django.contrib.auth.backends.ModelBackend")

    def open(self, path, **query):
        return self._read(self.get(f"/admin/{path}", query or None, follow=True))

    def send(self, path, data=None, **fields):
        return self._read(self.post(f"/admin/{path}", (data or {}) | fields, follow=True))

    def listed(self, path, **query):
        rows = self.open(path, **query).context["cl"].result_list
        return [row.word if hasattr(row, "word") else row.target.word for row in rows]

    def act(self, path, action, rows):
        return self.send(path, action=action, index=0, _selected_action=[row.pk for row in rows])

    def undo(self, revision=None):
        return self.send(f"wordbank/revision/{(revision or Revision.objects.latest('pk')).pk}/change/")

    def _read(self, response):
        assert response.status_code == 200
        response.words = " ".join(html.unescape(strip_tags(response.text)).split())
        return response


def hidden_fields(response):
    """What a browser would send back unseen."""
    inputs = re.findall(r'<input type="hidden" name="([^"]+)"(?: value="([^"]*)")?', response.text)
    return {name: html.unescape(value) for name, value in inputs}


@pytest.fixture
def anna(small_banks):
    return Curator("anna")


@pytest.fixture
def boris(small_banks):
    return Curator("boris")
