"""What the site itself remembers. None of it is about a player."""

import secrets

from django.db import models
from django.utils.translation import gettext_lazy as _

from wordbank.keys import LONGEST_WORD
from wordbank.models import GuessableWord, Language, Revision, Target


class SiteSecret(models.Model):
    """Keys the order of the daily words. It lives in the database so that every server of a site agrees."""

    value = models.CharField(max_length=64)

    class Meta:
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_site_secret")]

    def __str__(self) -> str:
        return "site secret"

    @classmethod
    def read(cls) -> bytes:
        return cls.objects.get_or_create(pk=1, defaults={"value": secrets.token_hex(32)})[0].value.encode()


class DailyPuzzle(models.Model):
    language = models.ForeignKey(Language, models.PROTECT, related_name="days", verbose_name=_("language"))
    date = models.DateField(_("date"))
    target = models.ForeignKey(Target, models.PROTECT, related_name="days", verbose_name=_("target"))
    pinned = models.BooleanField(_("pinned"), default=False)
    # Set once the day has begun. The date alone cannot tell, because a time zone can be moved west.
    sealed = models.BooleanField(default=False, editable=False)

    class Meta:
        verbose_name = _("daily puzzle")
        verbose_name_plural = _("schedule")
        constraints = [models.UniqueConstraint(fields=["language", "date"], name="one_puzzle_a_day")]

    def __str__(self) -> str:
        return self.date.isoformat()


class WordReportQuerySet(models.QuerySet["WordReport"]):
    def unsettled(self) -> "WordReportQuerySet":
        """A report is settled once its word is guessable, however that came about."""
        same = {name: models.OuterRef(name) for name in ("language", "word")}
        return self.filter(~models.Exists(GuessableWord.objects.filter(removed=False, **same)))


class WordReport(models.Model):
    """How often players said that a refused word is real."""

    language = models.ForeignKey(Language, models.PROTECT, related_name="reports", verbose_name=_("language"))
    word = models.CharField(_("word"), max_length=LONGEST_WORD)
    count = models.PositiveIntegerField(_("reports"), default=1)

    objects = WordReportQuerySet.as_manager()

    class Meta:
        verbose_name = _("reported word")
        verbose_name_plural = _("reported words")
        constraints = [models.UniqueConstraint(fields=["language", "word"], name="one_report_a_word")]

    def __str__(self) -> str:
        return self.word


class PinChange(models.Model):
    """The word pinned to a day before and after a revision; blank for none."""

    revision = models.ForeignKey(Revision, models.CASCADE, related_name="pin_changes")
    date = models.DateField()
    before = models.CharField(max_length=LONGEST_WORD, blank=True)
    after = models.CharField(max_length=LONGEST_WORD, blank=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.date.isoformat()


class ReportChange(models.Model):
    """A word's reports, as a revision closed them or brought them back."""

    revision = models.ForeignKey(Revision, models.CASCADE, related_name="report_changes")
    word = models.CharField(max_length=LONGEST_WORD)
    count = models.PositiveIntegerField()
    reopened = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.word
