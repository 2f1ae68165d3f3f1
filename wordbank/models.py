"""The banks as stored. Every write goes through `wordbank.editing`, which keeps the rules and the history."""

from django.conf import settings
from django.db import models
from django.db.models.functions import Length
from django.db.models.lookups import Range
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from wordbank.fairness import MAX_HINT_LENGTH
from wordbank.keys import LONGEST_KEY, LONGEST_WORD, is_main, keys_of_language, split_key
from wordbank.spelling import LENGTHS, Spelling
from wordbank.weights import NO_WEIGHT, TARGET_WEIGHT

MAX_ALPHABET = 200
MAX_NAME = 60
DEFAULT_TIME_ZONE = "America/New_York"
# The field of `Language` that holds each setting, by its name in the bank file and the history.
FIELD_OF = {
    "name": "name",
    "timeZone": "time_zone",
    "alphabet": "alphabet",
    "vowels": "vowels",
    "fold": "fold",
    "keyboard": "keyboard",
    "starters": "starters",
    "letterFrequencies": "letter_frequencies",
    "credits": "credits",
}
# These are the language's, and an edit of one bank sets them for all its banks. The rest are a bank's own.
SHARED_SETTINGS = frozenset({"name", "timeZone", "alphabet", "vowels", "fold", "keyboard"})
_IS_WORD_LENGTH = Range(Length("word"), (min(LENGTHS), LONGEST_WORD))


class Curated(models.Model):
    # Names of the fields that a curator has set. A shipped bank leaves these alone.
    curated = models.JSONField(default=list, editable=False)

    class Meta:
        abstract = True


class Language(Curated):
    """A language at one length of word: the owner of a bank's words, days and history. `code` is its key."""

    code = models.CharField(_("code"), max_length=LONGEST_KEY, unique=True)
    name = models.CharField(_("name"), max_length=MAX_NAME)
    time_zone = models.CharField(_("time zone"), max_length=64, default=DEFAULT_TIME_ZONE)
    alphabet = models.CharField(_("alphabet"), max_length=MAX_ALPHABET)
    vowels = models.CharField(_("vowels"), max_length=MAX_ALPHABET, blank=True)
    fold = models.JSONField(_("folded letters"), default=dict, blank=True)
    keyboard = models.JSONField(_("keyboard"), default=list)
    starters = models.JSONField(_("starters"), default=list, blank=True)
    letter_frequencies = models.JSONField(_("letter frequencies"), default=dict, blank=True)
    credits = models.JSONField(_("credits"), default=list, blank=True)
    version = models.PositiveBigIntegerField(default=0, editable=False)
    shipped_digest = models.CharField(max_length=64, blank=True, editable=False)

    class Meta:
        ordering = ["code"]
        verbose_name = _("language")
        verbose_name_plural = _("languages")
        constraints = [
            models.CheckConstraint(
                condition=Range(Length("code"), (2, LONGEST_KEY)), name="language_code_length"
            ),
            models.CheckConstraint(condition=~models.Q(code="api"), name="language_code_is_not_api"),
        ]

    def __str__(self) -> str:
        if is_main(self.code):
            return self.name
        label = ngettext("%(language)s, %(count)d letter", "%(language)s, %(count)d letters", self.length)
        return label % {"language": self.name, "count": self.length}

    @property
    def language_code(self) -> str:
        return split_key(self.code)[0]

    @property
    def length(self) -> int:
        return split_key(self.code)[1]

    @property
    def spelling(self) -> Spelling:
        return Spelling(self.alphabet, self.fold, self.length)

    def other_lengths(self) -> "models.QuerySet[Language]":
        return Language.objects.filter(code__in=keys_of_language(self.language_code)).exclude(code=self.code)


class GuessableWord(Curated):
    """A removed word keeps its row, so that a shipped bank cannot bring it back."""

    language = models.ForeignKey(Language, models.PROTECT, related_name="words", verbose_name=_("language"))
    word = models.CharField(_("word"), max_length=LONGEST_WORD)
    plural = models.BooleanField(_("plural"), default=False)
    blocked = models.BooleanField(_("blocked"), default=False)
    removed = models.BooleanField(_("removed"), default=False)
    weight = models.FloatField(_("weight"), default=NO_WEIGHT)
    everyday = models.BooleanField(_("everyday"), default=False)

    class Meta:
        verbose_name = _("guessable word")
        verbose_name_plural = _("guessable words")
        constraints = [
            models.UniqueConstraint(fields=["language", "word"], name="guessable_word_once"),
            models.CheckConstraint(condition=_IS_WORD_LENGTH, name="guessable_word_length"),
            models.CheckConstraint(
                condition=models.Q(weight__range=(NO_WEIGHT, TARGET_WEIGHT)), name="guessable_word_weight"
            ),
        ]

    def __str__(self) -> str:
        return self.word


def is_active(*, to_word: str = "", to_target: str = "") -> models.Q:
    """The condition that a word is a target in play, given the lookups that lead to its two rows."""
    flags = [f"{to_target}retired", *(to_word + flag for flag in ("plural", "blocked", "removed"))]
    return models.Q(**dict.fromkeys(flags, False))


class TargetQuerySet(models.QuerySet["Target"]):
    def active(self) -> "TargetQuerySet":
        return self.filter(is_active(to_word="entry__"))


class Target(Curated):
    """Retired, never deleted or respelled: browsers hold `word_id` for ever."""

    language = models.ForeignKey(Language, models.PROTECT, related_name="targets", verbose_name=_("language"))
    word_id = models.PositiveIntegerField(_("word id"), editable=False)
    word = models.CharField(_("word"), max_length=LONGEST_WORD)
    entry = models.OneToOneField(GuessableWord, models.PROTECT, related_name="target", editable=False)
    retired = models.BooleanField(_("retired"), default=False)

    objects = TargetQuerySet.as_manager()

    class Meta:
        verbose_name = _("target")
        verbose_name_plural = _("targets")
        constraints = [
            models.UniqueConstraint(fields=["language", "word_id"], name="target_id_once"),
            models.UniqueConstraint(fields=["language", "word"], name="target_word_once"),
            models.CheckConstraint(condition=_IS_WORD_LENGTH, name="target_word_length"),
        ]

    def __str__(self) -> str:
        return self.word


class Hint(Curated):
    """Every target has one; an empty text means that none is written yet."""

    class Status(models.TextChoices):
        MODEL = "model", _("model-written")
        APPROVED = "approved", _("approved")

    target = models.OneToOneField(Target, models.PROTECT, related_name="hint", verbose_name=_("target"))
    text = models.CharField(_("hint"), max_length=MAX_HINT_LENGTH, blank=True)
    # The text normalised like a word, because SQLite cannot search Cyrillic in any letter case.
    search_text = models.TextField(blank=True, editable=False)
    status = models.CharField(_("status"), max_length=8, choices=Status, blank=True)

    class Meta:
        verbose_name = _("hint")
        verbose_name_plural = _("hints")
        constraints = [
            models.CheckConstraint(condition=Range(Length("text"), (0, MAX_HINT_LENGTH)), name="hint_length"),
            models.CheckConstraint(
                condition=models.Q(text="", status="")
                | (~models.Q(text="") & models.Q(status__in=["model", "approved"])),
                name="written_hint_has_a_status",
            ),
        ]

    def __str__(self) -> str:
        return self.text


class Revision(models.Model):
    """One act of a curator, however many words it touched. It is reverted as one."""

    language = models.ForeignKey(Language, models.PROTECT, verbose_name=_("language"))
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, verbose_name=_("who"))
    # The user's name, which outlasts the account; blank for the command line.
    author = models.CharField(_("who"), max_length=150, blank=True)
    made_at = models.DateTimeField(_("when"), auto_now_add=True)
    note = models.CharField(_("note"), max_length=200, blank=True)
    reverts = models.OneToOneField("self", models.PROTECT, null=True, related_name="reverted_by")

    class Meta:
        verbose_name = _("change")
        verbose_name_plural = _("history")

    def __str__(self) -> str:
        return f"#{self.pk} {self.note}".strip()


class Change(models.Model):
    """The fields of one word that a revision changed; with no word, the language's own settings."""

    revision = models.ForeignKey(Revision, models.CASCADE, related_name="changes")
    word = models.CharField(_("word"), max_length=LONGEST_WORD, blank=True, db_index=True)
    before = models.JSONField()
    after = models.JSONField()

    def __str__(self) -> str:
        return self.word


class Upload(models.Model):
    """A file between its preview and its import. It is kept here because servers may share no disk."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE)
    made_at = models.DateTimeField(auto_now_add=True)
    name = models.TextField()
    content = models.BinaryField()
    language_code = models.CharField(max_length=LONGEST_KEY, blank=True)  # a bank's key
    role = models.CharField(max_length=7, blank=True)
    told = models.JSONField(null=True)  # once imported: what the curator was told, for a second click

    class Meta:
        default_permissions = ()
        verbose_name = _("import")
        verbose_name_plural = _("import a file")

    def __str__(self) -> str:
        return self.name
