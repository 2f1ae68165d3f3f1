from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class SolverConfig(AppConfig):
    name = "solver"
    verbose_name = _("Solver")

    def ready(self) -> None:
        from solver.warming import triggers
        from wordbank import signals

        signals.bank_changed.connect(triggers.rewarm_after_edit)
        signals.banks_watched.connect(triggers.look_after_warming)
