from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from wordbank.admin.base import curator
from wordbank.admin.filters import LanguageFilter, WordStateFilter
from wordbank.admin.forms import NewWordsForm, posted
from wordbank.admin.notices import tell_outcomes
from wordbank.admin.word_lists import FLAG_ACTIONS, WordListAdmin, flag_action
from wordbank.curation import promote
from wordbank.editing import Outcome, WordEdit, edit_bank
from wordbank.models import GuessableWord


@admin.register(GuessableWord)
class GuessableWordAdmin(WordListAdmin[GuessableWord]):
    introduction = _("Every word that players may type. Only targets are ever the answer.")
    add_label = _("Add words")
    list_display = ["word", "language", "state"]
    list_filter = [LanguageFilter, WordStateFilter]
    list_select_related = ["language", "target"]
    ordering = ["language__code", "word"]
    actions = [
        "promote_words",
        *FLAG_ACTIONS,
        flag_action("remove", _("Remove from the word list"), removed=True),
        flag_action("put_back", _("Put back in the word list"), removed=False),
    ]

    @admin.action(description=_("Promote to target"), permissions=["change"])
    def promote_words(self, request: HttpRequest, rows: QuerySet[GuessableWord]) -> None:
        user = curator(request)
        self.act(request, rows, lambda code, words: promote(code, list(map(WordEdit, words)), user=user))

    def add_page(self, request: HttpRequest) -> HttpResponse:
        form = NewWordsForm(posted(request), initial={"language": self.likely_language(request)})

        def add() -> Outcome:
            typed = form.cleaned_data
            flags = {name: True for name in ("plural", "blocked") if typed[name]}
            edits = [WordEdit(word, removed=False, **flags) for word in typed["word"]]  # type: ignore[arg-type]
            return edit_bank(typed["language"].code, edits, user=curator(request))

        if outcome := form.attempt(add):
            tell_outcomes(request, [outcome])
            return self.back_to_list(request)
        return self.page(request, "form", title=self.add_label, form=form)
