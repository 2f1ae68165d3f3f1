"""Importing a file in two steps: a preview, then the import of exactly what it showed."""

import hashlib
import json
from collections.abc import Mapping
from datetime import timedelta
from typing import Any, cast

from django import forms
from django.contrib import admin, messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import URLPattern
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from wordbank.admin.base import CuratorAdmin, curator
from wordbank.admin.forms import CuratorForm, posted
from wordbank.admin.notices import tell_outcomes
from wordbank.bankfile import BankFile
from wordbank.editing import Outcome
from wordbank.history import describe, summarise
from wordbank.models import Language, Upload
from wordbank.refusal import Refusal
from wordbank.sheets.loading import load
from wordbank.sheets.merging import Role
from wordbank.sheets.reader import read_file
from wordbank.sheets.sheet import MAX_BYTES, Sheet

RIGHTS = [f"wordbank.change_{model}" for model in ("guessableword", "target", "hint", "language")]
KEPT_FOR = timedelta(days=1)
SHOWN_CHANGES = 1000
LISTED_FAULTS = 100


class UploadForm(CuratorForm):
    file = forms.FileField(
        label=_("File"),
        allow_empty_file=True,
        help_text=_("XLSX, CSV, JSON or a plain list, up to 20 MB and 200,000 rows."),
    )
    language = forms.ModelChoiceField(
        Language.objects.all(),
        label=_("Language"),
        required=False,
        to_field_name="code",
        empty_label=_("Tell from the file"),
    )
    role = forms.ChoiceField(
        label=_("The words in it are"),
        required=False,
        choices=[
            ("", _("Targets if they have a hint or replace a word, otherwise guesses")),
            ("targets", _("All targets")),
            ("guesses", _("Guesses only")),
        ],
    )


@admin.register(Upload)
class ImportAdmin(CuratorAdmin[Upload]):
    def has_change_permission(self, request: HttpRequest, obj: Upload | None = None) -> bool:
        return curator(request).has_perms(RIGHTS)

    def get_urls(self) -> list[URLPattern]:
        return [self.route("", self.import_view, "changelist")]

    def import_view(self, request: HttpRequest) -> HttpResponse:
        self.require(self.has_change_permission(request))
        confirming = "upload" in request.POST
        form = UploadForm(
            None if confirming else posted(request), None if confirming else request.FILES or None
        )
        faults: tuple[str, ...] = ()
        try:
            if confirming:
                return self._confirm(request)
            if form.is_valid():
                return self._preview(request, form.cleaned_data)
        except Refusal as refusal:
            faults = refusal.reasons
        return self.page(
            request,
            "import",
            title=gettext("Import words from a file"),
            form=form,
            faults=faults[:LISTED_FAULTS],
            more_faults=faults[LISTED_FAULTS:],
        )

    def _preview(self, request: HttpRequest, typed: Mapping[str, Any]) -> HttpResponse:
        upload = Upload(
            user=curator(request),
            name=typed["file"].name,
            content=typed["file"].read(MAX_BYTES + 1),
            language_code=typed["language"].code if typed["language"] else "",
            role=typed["role"],
        )
        read = read_file(upload.name, bytes(upload.content))
        with transaction.atomic():
            outcomes = _load(upload, read)
            transaction.set_rollback(True)
        Upload.objects.filter(made_at__lt=timezone.now() - KEPT_FOR).delete()
        if any(outcome.changes for outcome in outcomes.values()):
            upload.save()
        return self._preview_page(request, upload, read, outcomes)

    def _confirm(self, request: HttpRequest) -> HttpResponse:
        pk = request.POST["upload"]
        upload = Upload.objects.filter(user=curator(request), pk=pk if pk.isdecimal() else 0).first()
        if upload is None:
            messages.warning(request, gettext("That preview has expired or was already imported."))
            return HttpResponseRedirect(request.path)
        read = read_file(upload.name, bytes(upload.content))
        with transaction.atomic():
            outcomes = _load(upload, read)
            as_previewed = _digest(outcomes) == request.POST.get("digest")
            transaction.set_rollback(not as_previewed)
        if not as_previewed:
            messages.warning(
                request, gettext("The words have changed since that preview. Here is a new one.")
            )
            return self._preview_page(request, upload, read, outcomes)
        upload.delete()
        tell_outcomes(request, outcomes.values())
        for code in (code for code, outcome in outcomes.items() if outcome.changes and not outcome.revision):
            messages.success(request, gettext("The language “%(code)s” was added.") % {"code": code})
        return HttpResponseRedirect(request.path)

    def _preview_page(
        self, request: HttpRequest, upload: Upload, read: BankFile | Sheet, outcomes: Mapping[str, Outcome]
    ) -> HttpResponse:
        names = dict(Language.objects.values_list("code", "name"))
        sections = [
            {
                "language": names.get(code) or gettext("A new language, “%(code)s”") % {"code": code},
                "counts": summarise(outcome.changes),
                "changes": [(change.word, describe(change)) for change in outcome.changes[:SHOWN_CHANGES]],
                "unshown": max(0, len(outcome.changes) - SHOWN_CHANGES),
            }
            for code, outcome in outcomes.items()
            if outcome.changes
        ]
        return self.page(
            request,
            "preview",
            title=gettext("What %(name)s would change") % {"name": upload.name},
            upload=upload,
            digest=_digest(outcomes),
            notes=read.notes[:LISTED_FAULTS],
            sections=sections,
        )


def _load(upload: Upload, read: BankFile | Sheet) -> dict[str, Outcome]:
    role = cast(Role | None, upload.role or None)
    return load(upload.name, read, upload.language_code or None, role, upload.user)


def _digest(outcomes: Mapping[str, Outcome]) -> str:
    changes = {
        code: [(change.word, change.before, change.after) for change in outcome.changes]
        for code, outcome in outcomes.items()
    }
    return hashlib.sha256(json.dumps(changes, sort_keys=True).encode()).hexdigest()
