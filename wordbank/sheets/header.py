"""Which line of a table names its columns, if any does."""

from collections.abc import Sequence

from wordbank.sheets.columns import columns_named, is_stand_in
from wordbank.sheets.sheet import Cell, Line, filled, is_comment, is_number, looks_like_word, undressed

# How many lines are looked at to tell a file's layout.
TOP_LINES = 1000
# How many of them, comments aside, may come before the header.
HEADER_DEPTH = 30
# With more word-like cells than this a line is a run of words, even if “words” and “hints” are among them.
MOST_WORDS_IN_HEADER = 12


def find_header(lines: Sequence[Line], *, plain: bool = False) -> int | None:
    """The index of the header, which is the line that names `word` and most other columns."""
    best, most = None, 0
    above: list[list[Cell]] = []
    for index, (_number, cells) in enumerate(lines[:TOP_LINES]):
        if len(above) == HEADER_DEPTH:
            break
        named = set(columns_named(cells)) - {None}
        if (
            "word" in named
            and len(named) > most
            and sum(map(looks_like_word, cells)) <= MOST_WORDS_IN_HEADER
            and (len(named) > 1 or _heads_a_list(_bare(cells), above, lines[index + 1 :], plain=plain))
        ):
            best, most = index, len(named)
        if not is_comment(cells):
            above.append(_bare(cells))
    return best


def is_run_of_words(lines: list[list[Cell]]) -> bool:
    """Whether these are just words, several to a line. Two to a line might be a word and its hint."""
    if not lines or len(lines[0]) < 3:
        return False
    if len(lines) == 1:
        return all(isinstance(cell, str) and cell.strip().isalpha() for cell in lines[0])
    return all(looks_like_word(cell) for cells in lines for cell in cells)


def _heads_a_list(cells: list[Cell], above: list[list[Cell]], below: Sequence[Line], *, plain: bool) -> bool:
    """For a line that names only the word column: “words”, “lemma” and “слово” may be ordinary words."""
    texts = [cell.strip() for cell in cells if isinstance(cell, str)]
    if any("#" in text for text in texts if text != "#"):
        return False
    if any(map(is_number, cells)):
        return not above and not any(map(looks_like_word, cells))
    if len(cells) > 1:
        if any(map(looks_like_word, cells)) and any(
            len(line) > 1 and looks_like_word(line[0]) for line in above
        ):
            return False
        others = [_bare(line) for _number, line in below[:HEADER_DEPTH]]
        return not (all(map(looks_like_word, cells)) and is_run_of_words([*above, cells, *others]))
    if not looks_like_word(cells[0]):
        return sum(len(line) == 1 and str(line[0]).strip().isalpha() for line in above) < 2
    follows_word = any(looks_like_word(cell) for line in above for cell in line)
    return not (plain or follows_word or (is_stand_in(texts[0]) and texts[0].islower()))


def _bare(cells: list[Cell]) -> list[Cell]:
    return list(map(undressed, filled(cells)))
