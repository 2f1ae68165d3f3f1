"""Words as their own language shows them. CSS and Django's `upper` would turn ß into SS."""

from django import template

from wordbank.models import Language
from wordbank.snapshot import Bank

register = template.Library()


@register.filter
def display(word: str, bank: Bank | Language) -> str:
    return bank.spelling.display(word)
