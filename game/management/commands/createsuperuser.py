from typing import Any

from django.contrib.auth.management.commands import createsuperuser

from wordbank.first_run import migrate


class Command(createsuperuser.Command):
    """Django's own, except that it works before the first `serve`."""

    def execute(self, *args: Any, **options: Any) -> str | None:
        migrate(lambda message: self.stderr.write(message, style_func=str))
        return super().execute(*args, **options)
