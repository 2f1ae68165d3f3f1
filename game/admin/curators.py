"""The ready-made group of curators."""

from typing import Any

from django.apps import apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db import connections

GROUP_NAME = "Curators"
RIGHTS: dict[str, dict[str, tuple[str, ...]]] = {
    "wordbank": {
        "target": ("view", "add", "change"),
        "hint": ("view", "change"),
        "guessableword": ("view", "add", "change"),
        "language": ("view", "change"),
        "revision": ("view", "change"),
    },
    "solver": {"difficulty": ("view", "change")},
    "game": {"dailypuzzle": ("view", "change"), "wordreport": ("view", "change")},
}


def update_curators_group(using: str, **signal: Any) -> None:
    """Runs after each `migrate`. Rights that a site's owner has added to the group stay."""
    if Group.permissions.through._meta.db_table not in connections[using].introspection.table_names():
        return
    group, _created = Group.objects.using(using).get_or_create(name=GROUP_NAME)
    for label, models in RIGHTS.items():
        # Django makes an app's permissions only when that app's own turn comes.
        create_permissions(apps.get_app_config(label), verbosity=0, using=using)
        names = [f"{right}_{model}" for model, rights in models.items() for right in rights]
        permissions = Permission.objects.using(using).filter(
            content_type__app_label=label, codename__in=names
        )
        group.permissions.add(*permissions)
