"""The curators' pages for the banks. None of them saves a model: each calls `wordbank.editing`."""

from wordbank.admin import hints, imports, languages, targets, words

__all__ = ["hints", "imports", "languages", "targets", "words"]
