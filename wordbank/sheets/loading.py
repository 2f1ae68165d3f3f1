"""Loads files into the banks, for the admin and for `load_wordbank` alike."""

from django.contrib.auth.models import User

from wordbank.bankfile import BankFile
from wordbank.editing import Outcome
from wordbank.sheets.merging import Role, merge_sheet
from wordbank.sheets.sheet import Sheet
from wordbank.transfer import language_code, merge_bank_file


def load(
    name: str, read: BankFile | Sheet, code: str | None, role: Role | None, user: User | None = None
) -> dict[str, Outcome]:
    """The outcome by language. A preview is a load in a transaction that is then rolled back."""
    if isinstance(read, Sheet):
        return merge_sheet(read, code, role, user=user, note=name)
    return {language_code(read, code): merge_bank_file(read, code, user=user, note=name)}
