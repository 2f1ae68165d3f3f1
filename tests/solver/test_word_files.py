import unicodedata

import pytest

from solver.management.word_files import MAX_FILE_BYTES, read_words
from wordbank.refusal import Refusal
from wordbank.spelling import Spelling

RUSSIAN = Spelling("абвгдежзийклмнопрстуфхцчшщъыьэюя", {"ё": "е"})
TEXT = "crane\nчайка\nактер\n"


@pytest.fixture
def read(tmp_path):
    def read(content):
        (path := tmp_path / "words.txt").write_bytes(
            content if isinstance(content, bytes) else content.encode()
        )
        return read_words(path, RUSSIAN)

    return read


@pytest.mark.parametrize(
    "content",
    [
        TEXT,
        TEXT.strip(),
        TEXT.upper(),
        TEXT * 2,
        TEXT.encode("utf-8-sig") * 2,
        TEXT.encode("utf-16"),
        ("\ufeff" + TEXT).encode("utf-16-be"),
        TEXT.encode("utf-32"),
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        TEXT.replace("\n", " \t\n\n\xa0"),
        TEXT.replace("тер", "тёр"),
        unicodedata.normalize("NFD", TEXT.replace("тер", "тёр")),
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(read, content):
    assert read(content) == ["crane", "чайка", "актер"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("crane\r\n\r\ncranes\r\n", "line 3: “cranes” is not five letters long"),
        ("crane\ncr4ne", r"line 2: “cr4ne” has a character that is not a letter \(DIGIT FOUR\)"),
        ("crane slate", "line 1: .*SPACE.*one word on each line"),
        ("cra\0e", r"line 1: .*U\+0000"),
        (TEXT.encode("cp1251"), "line 2: this is not UTF-8 text"),
        (TEXT.encode("utf-16")[:-1], "line 3: this is not UTF-16 text"),
    ],
)
def test_a_bad_line_is_named_by_file_and_number(read, content, message):
    with pytest.raises(Refusal, match=f"words.txt, {message}"):
        read(content)


def test_a_huge_or_missing_file_is_refused(read, tmp_path):
    with pytest.raises(Refusal, match="too large"):
        read(b"\n" * (MAX_FILE_BYTES + 1))
    with pytest.raises(Refusal, match=r"Cannot read .*nowhere\.txt: No such file"):
        read_words(tmp_path / "nowhere.txt", RUSSIAN)
