"""Importing a file in two steps: a preview, then the import of exactly what it showed."""

import hashlib
import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any, cast

from django import forms
from django.contrib import admin, messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.urls import URLPattern
from django.utils import timezone
from django.utils.html import conditional_escape
from django.utils.safestring import mark_safe
from django.utils.text import format_lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from wordbank.admin.base import CuratorAdmin, curator
from wordbank.admin.forms import CuratorForm, posted
from wordbank.admin.notices import tell_outcomes
from wordbank.bankfile import BankFile
from wordbank.editing import Outcome
from wordbank.history import describe, summarise
from wordbank.keys import is_main, named_length
from wordbank.models import Language, Upload
from wordbank.refusal import Refusal
from wordbank.sheets.encodings import CODE_PAGES
from wordbank.sheets.faults import BadRows, is_skippable
from wordbank.sheets.loading import held_back, load
from wordbank.sheets.reader import read_file
from wordbank.sheets.row_edits import Role
from wordbank.sheets.sheet import MAX_BYTES, Sheet

RIGHTS = [f"wordbank.change_{model}" for model in ("guessableword", "target", "hint", "language")]
KEPT_FOR = timedelta(days=1)
SHOWN_ROWS = 1000
SHOWN_NOTES = 100
# Each has a box to tick, and Django takes at most 1,000 fields.
SHOWN_CONFLICTS = 200
ENCODINGS = [
    ("", _("Tell from the file")),
    ("utf-8", "UTF-8"),
    ("utf-16", "UTF-16"),
    *((codec, format_lazy("{}: {}", letters, name)) for codec, (name, letters) in CODE_PAGES.items()),
]


class UploadForm(CuratorForm):
    file = forms.FileField(
        label=_("File"),
        allow_empty_file=True,
        help_text=_("XLSX, CSV, JSON, a plain list or a dictionary, up to 20 MB and 200,000 rows."),
    )
    language = forms.ModelChoiceField(
        Language.objects.all(),
        label=_("Language"),
        required=False,
        to_field_name="code",
        empty_label=_("Tell from the file"),
        help_text=_("For a list or table of words that do not have five letters, choose their length too."),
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
    encoding = forms.ChoiceField(label=_("Encoding"), required=False, choices=ENCODINGS)
    skip_bad = forms.BooleanField(
        label=_("Skip bad rows"),
        required=False,
        help_text=_(
            "Takes the good rows and sums up the rest, such as a dictionary’s words of other lengths."
        ),
    )


@dataclass(frozen=True)
class Reading:
    """The choices that a preview was made with. Its page carries them to the import."""

    encoding: str = ""
    skip_bad: bool = False
    overwrite: list[str] = field(default_factory=list)  # the words whose conflicts the file wins

    @classmethod
    def previewed(cls, sent: QueryDict) -> "Reading":
        return cls(sent.get("encoding", ""), bool(sent.get("skip_bad")), sent.get("overwrite", "").split())

    def revised(self, sent: QueryDict) -> "Reading":
        overwrite = [*self.overwrite, *sent.getlist("mine")]
        return Reading(sent.get("other_encoding", self.encoding), self.skip_bad, overwrite)

    def read(self, upload: Upload) -> BankFile | Sheet:
        length = named_length(upload.language_code)
        content, encoding = bytes(upload.content), self.encoding or None
        return read_file(upload.name, content, encoding, skip_bad=self.skip_bad, length=length)

    def load(self, upload: Upload, read: BankFile | Sheet) -> dict[str, Outcome]:
        code, role = upload.language_code or None, cast(Role | None, upload.role or None)
        try:
            return load(
                upload.name,
                read,
                code,
                role,
                upload.user,
                skip_bad=self.skip_bad,
                overwrite=set(self.overwrite),
            )
        except Refusal as refusal:
            # How the file was read may be the cause.
            refusal.reasons += tuple(read.notes[:SHOWN_NOTES])
            raise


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
        refusal = None
        try:
            if confirming:
                return self._confirm(request)
            if form.is_valid():
                typed = form.cleaned_data
                reading = Reading(typed["encoding"], typed["skip_bad"])
                return self._preview(request, _upload(request, typed), reading)
        except Refusal as error:
            refusal = error
        rows = refusal.rows if isinstance(refusal, BadRows) else []
        reasons = refusal.reasons if refusal else ()
        return self.page(
            request,
            "import",
            title=gettext("Import words from a file"),
            form=form,
            faults=_without_flags(reasons[:SHOWN_ROWS]),
            skippable=is_skippable(refusal),
            bad_rows=[] if set(rows) <= set(reasons) else rows[:SHOWN_ROWS],
        )

    def _preview(self, request: HttpRequest, upload: Upload, reading: Reading) -> HttpResponse:
        read = reading.read(upload)
        with transaction.atomic():
            outcomes = reading.load(upload, read)
            transaction.set_rollback(True)
        if upload.pk is None:
            Upload.objects.filter(made_at__lt=timezone.now() - KEPT_FOR).delete()
            upload.save()
        return self._preview_page(request, upload, reading, read, outcomes)

    def _confirm(self, request: HttpRequest) -> HttpResponse:
        pk = request.POST["upload"]
        uploads = Upload.objects.filter(user=curator(request), pk=pk if pk.isdecimal() else 0)
        upload = uploads.first()
        if upload is None or upload.told is not None:
            return _repeat(request, upload)
        reading = Reading.previewed(request.POST)
        if (revised := reading.revised(request.POST)) != reading or "again" in request.POST:
            messages.info(request, gettext("Here is a new preview, with your choices."))
            return self._preview(request, upload, revised)
        read = reading.read(upload)
        with transaction.atomic():
            # The second of two clicks waits here for the first.
            claimed = uploads.select_for_update().defer("content").first()
            if claimed is None or claimed.told is not None:
                return _repeat(request, claimed)
            outcomes = reading.load(upload, read)
            if _digest(outcomes) == request.POST.get("digest"):
                uploads.update(content=b"", told=_tell(request, outcomes))
                return HttpResponseRedirect(request.path)
            transaction.set_rollback(True)
        messages.warning(request, gettext("The words have changed since that preview. Here is a new one."))
        return self._preview_page(request, upload, reading, read, outcomes)

    def _preview_page(
        self,
        request: HttpRequest,
        upload: Upload,
        reading: Reading,
        read: BankFile | Sheet,
        outcomes: Mapping[str, Outcome],
    ) -> HttpResponse:
        banks = Language.objects.in_bulk(field_name="code")
        shown_as = {code: banks[code].spelling.display if code in banks else str for code in outcomes}
        sections = [
            {
                "language": banks.get(code) or _new_bank(code),
                "counts": summarise(outcome.changes),
                "changes": [
                    (shown_as[code](change.word), describe(change)) for change in outcome.changes[:SHOWN_ROWS]
                ],
                "unshown": max(0, len(outcome.changes) - SHOWN_ROWS),
            }
            for code, outcome in outcomes.items()
            if outcome.changes
        ]
        notes = [*read.notes[:SHOWN_NOTES], *(text for each in outcomes.values() for text in each.warnings)]
        conflicts = [conflict for outcome in outcomes.values() for conflict in outcome.conflicts]
        in_code_page = bool(reading.encoding or (isinstance(read, Sheet) and read.guessed_encoding))
        return self.page(
            request,
            "preview",
            title=gettext("What %(name)s would change") % {"name": upload.name},
            upload=upload,
            reading=reading,
            digest=_digest(outcomes),
            notes=_without_flags(notes[:SHOWN_ROWS]),
            unshown_notes=max(0, len(notes) - SHOWN_ROWS),
            encodings=ENCODINGS if in_code_page else [],
            conflicts=[(conflict, held_back(conflict)) for conflict in conflicts[:SHOWN_CONFLICTS]],
            unshown_conflicts=max(0, len(conflicts) - SHOWN_CONFLICTS),
            sections=sections,
        )


def _upload(request: HttpRequest, typed: Mapping[str, Any]) -> Upload:
    return Upload(
        user=curator(request),
        name=typed["file"].name,
        content=typed["file"].read(MAX_BYTES + 1),
        language_code=typed["language"].code if typed["language"] else "",
        role=typed["role"],
    )


def _without_flags(texts: Iterable[str]) -> list[str]:
    """The reader's advice names the command's flag, for which the page has a field."""
    return [re.sub(r" \(--[a-z-]+( \d)?\)\.$", ".", text) for text in texts]


def _new_bank(key: str) -> str:
    heading = _("A new language, “%(code)s”") if is_main(key) else _("A new bank, “%(code)s”")
    return heading % {"code": key}


def _tell(request: HttpRequest, outcomes: Mapping[str, Outcome]) -> list[tuple[int, str]]:
    """Tell the curator what the import did. Returns each message's level and HTML."""
    tell_outcomes(request, outcomes.values())
    for code in (code for code, outcome in outcomes.items() if outcome.changes and not outcome.revision):
        added = (
            _("The language “%(code)s” was added.") if is_main(code) else _("The bank “%(code)s” was added.")
        )
        messages.success(request, added % {"code": code})
    queue: Any = messages.get_messages(request)
    told = [(message.level, str(conditional_escape(message.message))) for message in queue]
    queue.used = False
    return told


def _repeat(request: HttpRequest, upload: Upload | None) -> HttpResponse:
    """After a double click the browser shows only the second reply, so that must say what the first did."""
    if upload is None or upload.told is None:
        messages.warning(request, gettext("That preview has expired. Choose the file again."))
    else:
        messages.info(
            request, gettext("%(name)s is already imported. This is what it did.") % {"name": upload.name}
        )
        for level, html in upload.told:
            messages.add_message(request, level, mark_safe(html))
    return HttpResponseRedirect(request.path)


def _digest(outcomes: Mapping[str, Outcome]) -> str:
    shown = {
        code: [
            *((change.word, change.before, change.after) for change in outcome.changes),
            *(conflict.word for conflict in outcome.conflicts),
        ]
        for code, outcome in outcomes.items()
    }
    return hashlib.sha256(json.dumps(shown, sort_keys=True).encode()).hexdigest()
