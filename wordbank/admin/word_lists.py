"""What the lists of words, targets and hints share: search, export, bulk actions and a word's own page."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from wordbank.admin.base import LONGEST_SEARCH, ExportingAdmin, M, curator, for_each_language
from wordbank.admin.filters import whose_word
from wordbank.admin.forms import WordForm, posted
from wordbank.admin.notices import tell_outcomes
from wordbank.admin.seen import Seen, seen_rows
from wordbank.conditions import is_doubtful, is_giveaway, search_condition
from wordbank.curation import promote
from wordbank.editing import Outcome, WordEdit, edit_bank
from wordbank.editing.storage import ENTRY_FIELDS
from wordbank.editing.words import WordState
from wordbank.history import history_of
from wordbank.models import GuessableWord, Hint, Language
from wordbank.sheets.writer import Record, word_records

NOTHING_SEEN = {name: getattr(WordState(), name) for name in (*ENTRY_FIELDS, "target", "retired", "hint")}


def badges(*labelled: tuple[str, StrOrPromise]) -> str:
    """Each has a tone (good, todo, bad or quiet) and a label."""
    return format_html_join(" ", '<span class="badge {}">{}</span>', labelled)


def state_badges(entry: GuessableWord) -> str:
    target = getattr(entry, "target", None)
    marks = [
        (tone, label)
        for applies, tone, label in (
            (entry.removed, "quiet", _("Removed")),
            (target and target.retired, "quiet", _("Retired")),
            (entry.plural, "todo", _("Plural")),
            (entry.blocked, "bad", _("Blocked")),
        )
        if applies
    ]
    return badges(*marks or [("good", _("In play")) if target else ("quiet", _("Guess only"))])


def hint_badge(hint: Hint) -> str:
    if not hint.text:
        return badges(("bad", _("No hint")))
    if is_giveaway(hint.target.word, hint.text, hint.target.language):
        return badges(("bad", _("Gives the word away")))
    status = ("good", _("Approved")) if hint.status == Hint.Status.APPROVED else ("todo", _("Unreviewed"))
    if is_doubtful(hint.target.word, hint.text, hint.target.language):
        return badges(status, ("todo", _("May give the word away")))
    return badges(status)


def in_language(text: str, language: Language) -> str:
    """So that a screen reader pronounces it rightly, whatever the page's language."""
    return format_html('<span lang="{}">{}</span>', language.language_code, text)


def word_in(text: str, language: Language) -> str:
    return in_language(language.spelling.display(text), language)


@admin.display(description=_("word"), ordering="word")
def word(row: Any) -> str:
    """The column, for rows that have a `word` and a `language`."""
    return word_in(row.word, row.language)


def flag_action(name: str, description: StrOrPromise, **fields: Any) -> Callable[..., None]:
    """A bulk action that sets these fields of `WordEdit`."""

    @admin.action(description=description, permissions=["change"])
    def action(lists: "WordListAdmin[Any]", request: HttpRequest, rows: QuerySet[Any]) -> None:
        lists.act(request, rows, **fields)

    action.__name__ = name
    return action


FLAG_ACTIONS = [
    flag_action("flag_plural", _("Flag as plural"), plural=True),
    flag_action("unflag_plural", _("Unflag as plural"), plural=False),
    flag_action("block", _("Block"), blocked=True),
    flag_action("unblock", _("Unblock"), blocked=False),
]


class WordListAdmin(ExportingAdmin[M]):
    to_word = ""  # the lookup from a row to its `GuessableWord`
    search_fields = ["word"]  # Django shows its search box only if there are some
    search_help_text = _("Searches words and hints, in any letter case.")

    def entry_of(self, row: Any) -> GuessableWord:
        for step in filter(None, self.to_word.split("__")):
            row = getattr(row, step)
        entry: GuessableWord = row
        return entry

    def language_of(self, row: M) -> Language:
        return self.entry_of(row).language

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[M], search_term: str
    ) -> tuple[QuerySet[M], bool]:
        if not search_term.strip():
            return queryset, False
        return whose_word(queryset, self.to_word, search_condition(search_term[:LONGEST_SEARCH])), False

    def records(self, rows: QuerySet[M]) -> Sequence[Record]:
        return word_records(rows, self.to_word)

    def seen(self, row: M) -> Seen:
        entry = self.entry_of(row)
        target = getattr(entry, "target", None)
        of_target = {"target": True, "retired": target.retired, "hint": target.hint.text} if target else {}
        return NOTHING_SEEN | {name: getattr(entry, name) for name in ENTRY_FIELDS} | of_target

    def act(
        self,
        request: HttpRequest,
        rows: QuerySet[M],
        apply: Callable[..., Outcome] = edit_bank,
        **fields: Any,
    ) -> None:
        """Set these fields of `WordEdit` on the rows, as the list showed them."""
        seen = seen_rows(request, NOTHING_SEEN)
        listed = rows.values_list("pk", f"{self.to_word}language__code", f"{self.to_word}word")
        edits = ((code, WordEdit(text, **fields, saw=seen.get(str(pk)))) for pk, code, text in listed)
        tell_outcomes(request, for_each_language(edits, partial(apply, user=curator(request))))

    @admin.display(description=_("state"))
    def state(self, row: M) -> str:
        return state_badges(self.entry_of(row))

    def row_page(self, request: HttpRequest, row: M) -> HttpResponse:
        entry = self.entry_of(row)
        form = WordForm(posted(request), entry, editable=self.has_change_permission(request))
        promoting = "_promote" in request.POST
        apply = promote if promoting else edit_bank
        if form.save(request, lambda: apply(entry.language.code, [form.edit()], user=curator(request))):
            # A new target still needs its hint.
            return HttpResponseRedirect(request.get_full_path()) if promoting else self.back_to_list(request)
        return self.word_page(request, "word", entry, form=form)

    def word_page(
        self, request: HttpRequest, template: str, entry: GuessableWord, **context: Any
    ) -> HttpResponse:
        # A save that was held back in part has changed the rest.
        entry = GuessableWord.objects.select_related("language", "target__hint").get(pk=entry.pk)
        target = getattr(entry, "target", None)
        return self.page(
            request,
            template,
            title=entry.language.spelling.display(entry.word),
            entry=entry,
            target=target,
            badges=[state_badges(entry), *([hint_badge(target.hint)] if target else [])],
            history=history_of(entry.language, entry.word),
            **context,
        )
