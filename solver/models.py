from django.utils.translation import gettext_lazy as _

from wordbank.models import Target


class Difficulty(Target):
    """Gives the admin's difficulty page its place and rights. The figures themselves are never stored."""

    class Meta:
        proxy = True
        default_permissions = ("view", "change")
        verbose_name = _("difficulty")
        verbose_name_plural = _("difficulty")
