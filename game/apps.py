from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _


class GameConfig(AppConfig):
    name = "game"
    verbose_name = _("Game")

    def ready(self) -> None:
        from game import schedule
        from game.admin import curators
        from game.schedule import pins
        from wordbank import signals

        post_migrate.connect(curators.update_curators_group, sender=self)
        signals.bank_changing.connect(schedule.seal_before_edit)
        signals.bank_changed.connect(pins.record_lost_pins)  # before the redraw drops them
        signals.bank_changed.connect(schedule.redraw_after_edit)
        signals.banks_watched.connect(schedule.keep_days_current)
