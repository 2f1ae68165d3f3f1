import json
import unicodedata

import pytest

from solver.management.word_files import read_words
from tests.support.sheets import workbook
from wordbank.refusal import Refusal
from wordbank.sheets.sheet import MAX_BYTES
from wordbank.spelling import Spelling

RUSSIAN = Spelling("абвгдежзийклмнопрстуфхцчшщъыьэюя", {"ё": "е"})
TEXT = "crane\nчайка\nактер\n"


@pytest.fixture
def read(tmp_path):
    def read(content):
        (path := tmp_path / "words.txt").write_bytes(
            content if isinstance(content, bytes) else content.encode()
        )
        return read_words(path, RUSSIAN).words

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
        TEXT.encode("cp1251"),
        "Lemma,count\n" + TEXT.replace("\n", ",12\n"),
        json.dumps(TEXT.split()),
        workbook(*zip(TEXT.split())),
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
        ("crane\n" * 30 + "cra\0e", r"line 31: .*U\+0000"),
    ],
)
def test_a_bad_line_is_named_by_file_and_number(read, content, message):
    with pytest.raises(Refusal, match=f"words.txt, {message}"):
        read(content)


def test_a_huge_or_missing_file_is_refused(read, tmp_path):
    with pytest.raises(Refusal, match="larger than 20 MB"):
        read(b"\n" * (MAX_BYTES + 1))
    with pytest.raises(Refusal, match=r"Cannot read .*nowhere\.txt: No such file"):
        read_words(tmp_path / "nowhere.txt", RUSSIAN)


def test_a_cut_file_is_named_with_its_line(read):
    with pytest.raises(Refusal, match=r"words\.txt: Line 3 is not in the encoding UTF-16"):
        read(TEXT.encode("utf-16")[:-1])


@pytest.mark.parametrize(
    "content",
    [
        json.dumps(
            {
                "targets": ["crane", {"word": "slate", "retired": True}],
                "guessable": ["geese", "glorp"],
                "removed": ["glorp"],
            }
        ),
        "word,target,retired,removed\ncrane,yes\nslate,yes,yes\ngeese,no\nglorp,no,,yes",
    ],
    ids=["bank file", "export"],
)
def test_a_file_that_tells_each_words_state_gives_its_targets_as_the_answers(tmp_path, content):
    (path := tmp_path / "words").write_text(content)
    assert read_words(path, RUSSIAN, answers=True).words == ["crane"]
    assert read_words(path, RUSSIAN).words == ["crane", "slate", "geese"]


def test_a_dictionary_can_be_cut_down_to_its_five_letter_words(tmp_path):
    (path := tmp_path / "en.dic").write_text("3\ncat/S\nकिताब\nhorses\n", "utf-8")
    word_list = read_words(path, RUSSIAN, skip_bad=True)
    assert word_list.words == ["किताब"]
    assert word_list.notes[-1].endswith("line 2: “cat” is not five letters long. Bad rows skipped: 2.")
