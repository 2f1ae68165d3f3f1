"""The read-only difficulty page. Its figures come from the cache, never from the database."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from django.conf import settings
from django.contrib import admin, messages
from django.contrib.admin.views.main import ChangeList
from django.db.models import Case, F, FloatField, QuerySet, Value, When
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.loader import render_to_string
from django.utils.formats import number_format
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from solver import results
from solver.engine.replays import SOLVERS
from solver.models import Difficulty
from solver.strategy_labels import label_of
from solver.warming.on_request import start_proof
from solver.warming.triggers import start_warm_up
from wordbank import snapshot
from wordbank.admin.filters import LanguageFilter
from wordbank.admin.word_lists import WordListAdmin
from wordbank.keys import is_main
from wordbank.sheets.writer import Record
from wordbank.snapshot import Bank

PING_SECONDS = 1

RESULT_NAMES = {
    "replays": _("Replays of the four solvers"),
    "difficulty": _("Difficulty table"),
    "tables": _("Opener tables"),
    "best-openers": _("Best openers"),
    "optimal": _("Optimal replays"),
    "optimal-hard": _("Optimal replays in hard mode"),
    "ranking": _("Openers ranked by guesses"),
}


def _shown_banks(chosen: str | None) -> list[Bank]:
    """The chosen one, or those of five letters: each bank that is shown costs this process its lexicon."""
    banks = snapshot.refresh()
    return [banks[key] for key in banks if (key == chosen if chosen else is_main(key))]


class BankFilter(LanguageFilter):
    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        keys = [bank.code for bank in _shown_banks(self.value())]
        return super().queryset(request, queryset).filter(language__code__in=keys)

    def choices(self, changelist: Any) -> Iterator[Any]:
        unfiltered, *others = super().choices(changelist)
        yield {**unfiltered, "display": _("All of five letters")}
        yield from others


@admin.register(Difficulty)
class DifficultyAdmin(WordListAdmin[Difficulty]):
    introduction = _(
        "Targets in play, hardest first. Difficulty is the mean number of tries that four solvers take; "
        "a loss counts as 10."
    )
    change_list_template = "admin/curation/difficulty_list.html"
    to_word = "entry__"
    list_filter = [BankFilter]
    list_select_related = ["language"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Difficulty]:
        # A bank has only a few dozen different difficulties, so the database can sort by them.
        cases = []
        for bank in _shown_banks(request.GET.get(BankFilter.parameter_name)):
            words = defaultdict(list)
            for word, difficulty in (results.difficulties(bank) or {}).items():
                words[difficulty].append(word)
            cases += [
                When(language__code=bank.code, word__in=words[difficulty], then=difficulty)
                for difficulty in words
            ]
        figure = Case(*cases, default=Value(None), output_field=FloatField())
        targets: Any = Difficulty.objects.active()
        return targets.annotate(figure=figure)  # type: ignore[no-any-return]

    def get_ordering(self, request: HttpRequest) -> list[Any]:
        return [F("figure").desc(nulls_last=True), "language__code", "word"]

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        return ["word", "difficulty", "language", *map(_replay_column, SOLVERS)]

    @admin.display(description=_("difficulty"), ordering="figure")
    def difficulty(self, target: Any) -> str:
        return "—" if target.figure is None else number_format(target.figure, 2)

    def get_changelist_instance(self, request: HttpRequest) -> ChangeList:
        rows = super().get_changelist_instance(request)
        for target in rows.result_list:
            # On a cold cache a page of replays would be slow to work out; a word's own page does that.
            found = _results(target) if target.figure is not None else None
            target.replays = {replay.solver: replay for replay in found.replays} if found else {}
        return rows

    def records(self, rows: QuerySet[Any]) -> Sequence[Record]:
        columns = ("word", "difficulty", "hint", "language")
        values = rows.values_list("word", "figure", "hint__text", "language__code")
        return [dict(zip(columns, row, strict=True)) for row in values]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        self.require_access(request)
        banks = snapshot.refresh()
        if bank := banks.get(request.POST.get("warm") or request.POST.get("prove", "")):
            messages.add_message(request, *(_warm(bank) if request.POST.get("warm") else _prove(bank)))
            return HttpResponseRedirect(request.get_full_path())
        context = {
            "coverage": list(map(_coverage, _shown_banks(request.GET.get(BankFilter.parameter_name)))),
            "can_change": self.has_change_permission(request),
        }
        return super().changelist_view(request, context)

    def row_page(self, request: HttpRequest, target: Difficulty) -> HttpResponse:
        found = _results(target)
        return self.page(
            request,
            "replays",
            title=target.language.spelling.display(target.word),
            target=target,
            results=found,
            replays=[(label_of(replay.solver).name, replay) for replay in found.replays] if found else [],
        )


def _replay_column(solver: str) -> Callable[[Any], str]:
    @admin.display(description=label_of(solver).name)
    def guesses(target: Any) -> str:
        return render_to_string("admin/curation/replay_cell.html", {"replay": target.replays.get(solver)})

    return guesses


def _results(target: Difficulty) -> results.WordResults | None:
    return results.word_results(snapshot.banks()[target.language.code], target.word)


def _coverage(bank: Bank) -> dict[str, Any]:
    if not results.fits_the_engine(bank):
        return {"bank": bank}
    counts = results.coverage(bank)
    kinds = [(RESULT_NAMES[kind], count) for kind, count in counts.items()]
    proof = results.proof_progress(bank)
    mean = proof.proven and proof.proven.total / len(bank.active)
    return {"bank": bank, "replays": counts["replays"], "kinds": kinds, "proof": proof, "mean": mean}


def _warm(bank: Bank) -> tuple[int, str]:
    """Ask for a warm-up, and return the level and the text of what came of it."""
    if not results.fits_the_engine(bank):
        return messages.ERROR, _too_large()
    if not start_warm_up(bank, openers=True):
        return messages.ERROR, gettext("The warm-up could not be queued. Is the cache running?")
    if not _has_worker():
        return messages.WARNING, gettext(
            "The warm-up is queued, but no background worker answers, so it has not started. "
            "Ask whoever runs the site to start one."
        )
    return messages.SUCCESS, gettext("The warm-up has started. Reload to see its progress.")


def _prove(bank: Bank) -> tuple[int, str]:
    """The same for a proof."""
    if not results.fits_the_engine(bank):
        return messages.ERROR, _too_large()
    if results.store_for(bank).proven_opener():
        return messages.INFO, gettext("The best opener of these words is proven already.")
    if not start_proof(bank):
        return messages.ERROR, gettext("The proof could not be queued. Is the cache running?")
    if not _has_worker():
        return messages.WARNING, gettext(
            "The proof is queued, but no background worker answers, so it has not started. "
            "Ask whoever runs the site to start one."
        )
    return messages.SUCCESS, gettext(
        "The proof is queued, and runs whenever nothing more urgent is waiting. Reload to see its progress."
    )


def _too_large() -> str:
    return gettext("This bank has more words than the solvers can take. Games go on without replays.")


def _has_worker() -> bool:
    """Without Redis, the server starts its own."""
    if not settings.REDIS_URL:
        return True
    # Imported here so that an embedded site does not pay for Celery's memory.
    from solver.warming import celery_queue

    return celery_queue.a_worker_answers(PING_SECONDS)
