"""A curator's choice of word for a day that has not begun."""

from datetime import date

from django.db import transaction
from django.utils.translation import gettext as _

from game.schedule import record_days
from wordbank.editing import locked_language, raise_version
from wordbank.models import Language
from wordbank.refusal import Refusal
from wordbank.spelling import shown


@transaction.atomic
def pin(code: str, day: date, word: str) -> None:
    language = _language_with_open_day(code, day)
    word = language.spelling.normalise(word)
    target = language.targets.active().filter(word=word).first() if language.spelling.spells(word) else None
    if target is None:
        raise Refusal(_("“%(word)s” is not an active target.") % {"word": shown(word)})
    # Had the word just been drawn for tomorrow, players would meet it twice.
    target.days.filter(sealed=False, pinned=False).delete()
    language.days.update_or_create(date=day, defaults={"target": target, "pinned": True})
    record_days(language)
    raise_version(language)


@transaction.atomic
def unpin(code: str, day: date) -> None:
    language = _language_with_open_day(code, day)
    language.days.filter(date=day, pinned=True).delete()
    record_days(language)
    raise_version(language)


def _language_with_open_day(code: str, day: date) -> Language:
    language = locked_language(code)
    if day <= record_days(language) or language.days.filter(date=day, sealed=True).exists():
        raise Refusal(_("%(day)s has already begun, so its word cannot change.") % {"day": day.isoformat()})
    return language
