from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class WordbankConfig(AppConfig):
    name = "wordbank"
    verbose_name = _("Word banks")
