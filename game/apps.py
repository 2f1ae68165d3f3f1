from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class GameConfig(AppConfig):
    name = "game"
    verbose_name = _("Game")

    def ready(self) -> None:
        from game import schedule
        from wordbank import signals

        signals.bank_changing.connect(schedule.seal_before_edit)
        signals.bank_changed.connect(schedule.redraw_after_edit)
        signals.banks_watched.connect(schedule.keep_days_current)
