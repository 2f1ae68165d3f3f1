from django.contrib import admin
from django.db.models import Case, QuerySet, When
from django.http import HttpRequest, HttpResponse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from wordbank.admin.base import curator
from wordbank.admin.filters import EverydayFilter, LanguageFilter, WeightFilter, WordStateFilter
from wordbank.admin.forms import NewWordsForm, posted
from wordbank.admin.notices import tell_outcomes
from wordbank.admin.word_lists import FLAG_ACTIONS, WordListAdmin, badges, flag_action, word
from wordbank.conditions import EVERYDAY, WEIGHT
from wordbank.curation import promote
from wordbank.editing import Outcome, WordEdit, edit_bank
from wordbank.history import weight_text
from wordbank.models import GuessableWord
from wordbank.weights import NO_WEIGHT


@admin.register(GuessableWord)
class GuessableWordAdmin(WordListAdmin[GuessableWord]):
    introduction = _("Every word that players may type. Only targets are ever the answer.")
    add_label = _("Add words")
    list_display = [word, "language", "state", "weight_shown", "everyday_shown"]
    list_filter = [LanguageFilter, WordStateFilter, EverydayFilter, WeightFilter]
    list_select_related = ["language", "target__hint"]
    ordering = ["language__code", "word"]
    actions = [
        "promote_words",
        *FLAG_ACTIONS,
        flag_action("remove", _("Remove from the word list"), removed=True),
        flag_action("put_back", _("Put back in the word list"), removed=False),
        flag_action("mark_everyday", _("Mark as everyday"), everyday=True),
        flag_action("unmark_everyday", _("Mark as little known"), everyday=False),
        flag_action("reset_weight", _("Reset the weight to its default"), weight=NO_WEIGHT),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[GuessableWord]:
        is_everyday = Case(When(EVERYDAY, True), default=False)
        return super().get_queryset(request).annotate(counted_weight=WEIGHT, is_everyday=is_everyday)

    @admin.display(description=_("weight"), ordering="counted_weight")
    def weight_shown(self, entry: GuessableWord) -> str:
        figure = weight_text(vars(entry)["counted_weight"])
        return (
            figure if entry.weight else format_html('{} <span class="aside">{}</span>', figure, _("default"))
        )

    @admin.display(description=_("everyday"), ordering="is_everyday")
    def everyday_shown(self, entry: GuessableWord) -> str:
        return badges(("good", _("Everyday"))) if vars(entry)["is_everyday"] else ""

    @admin.action(description=_("Promote to target"), permissions=["change"])
    def promote_words(self, request: HttpRequest, rows: QuerySet[GuessableWord]) -> None:
        self.act(request, rows, promote)

    def add_page(self, request: HttpRequest) -> HttpResponse:
        form = NewWordsForm(posted(request), initial={"language": self.likely_language(request)})

        def add() -> Outcome:
            typed = form.cleaned_data
            flags = {name: True for name in ("plural", "blocked") if typed[name]}
            edits = [WordEdit(each, removed=False, **flags) for each in typed["word"]]  # type: ignore[arg-type]
            return edit_bank(typed["language"].code, edits, user=curator(request))

        if outcome := form.attempt(add):
            tell_outcomes(request, [outcome])
            return self.back_to_list(request)
        return self.page(request, "form", title=self.add_label, form=form)
