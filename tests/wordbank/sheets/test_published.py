"""Lists as dictionaries, corpora and other games publish them."""

import json

import pytest

from tests.support.sheets import workbook
from tests.wordbank.sheets.files import read, words
from wordbank.refusal import Refusal
from wordbank.sheets.reader import read_file

LISTED = ["crane", "words", "lemma"]
PUBLISHED = {
    "hunspell.dic": "3\ncrane/SM\n\ta comment\nwords\tpo:noun\nlemma/12,7 st:lemma\n",
    "hunspell, renamed.txt": "3\ncrane/SM\nwords\nlemma/S\n",
    "frequencies.json": json.dumps(dict.fromkeys(LISTED, 4.1e-06)),
    "definitions.json": json.dumps(dict.fromkeys(LISTED, "what it means")),
    "senses.json": json.dumps({word: ["noun", "verbs"] for word in LISTED}),
    "counts under a key.json": json.dumps({"version": 3, "words": dict.fromkeys(LISTED, 1)}),
    "named list.json": json.dumps({"title": "Mine", "valid": LISTED}),
    "described.json": json.dumps({"title": "", "notes": "", "owner": "", "count": 3, "words": LISTED}),
    "with totals.csv": "".join(f"{word},1\n" for word in LISTED) + "Total,3",
    "fenced.txt": "```text\n" + "\n".join(LISTED) + "\n```\n",
    "by letter.json": json.dumps({word[0]: [word] for word in LISTED}),
    "pairs.json": json.dumps([[word, 12] for word in LISTED]),
    "lemmas.json": json.dumps([{"lemma": word, "ipm": 2.5} for word in LISTED]),
    "lemmas.tsv": "Lemma\tPoS\tFreq(ipm)\n" + "".join(f"{word}\ts\t4.2\n" for word in LISTED),
    "lemmas.xlsx": workbook(["#", "Lemma"], *enumerate(LISTED)),
    "word beside lemma.csv": "lemma,word\n" + "".join(f"other,{word}\n" for word in LISTED),
    "counts.txt": "".join(f"{word} 1520\n" for word in LISTED),
    "counts with a header.txt": "word count\n" + "".join(f"{word}   1520\n" for word in LISTED),
    "counts.tsv": "".join(f"{word}\t1,520\n" for word in LISTED),
    "shares.csv": "".join(f"{rank};{word};0,5\n" for rank, word in enumerate(LISTED)),
    "numbered.txt": "1. crane\n2. words\n3) lemma\n",
    "bullets.md": "# Mine\n- crane\n- words\n* lemma\n",
    "one line.txt": "crane, words, lemma",
    "spaced.txt": "crane words lemma\n",
    "comments.txt": '# word\n# Birds, "mostly\ncrane # a bird, or "a hoist\nwords#\nlemma\n',
    "quoted lines.txt": "'crane',\n'words',\n'lemma'\n",
    "array.ts": "import { a } from './other'\n// not ['ghost']\nexport const ALL: string[] = [\n"
    "  'crane', // it's a bird\n  /* 'ghost', */ \"words\",\n  `l\\u0065mma`,\n]\nuse('react')(ALL['first'])",
    "minified.txt": 'var k=["q","w"],La=["crane","words","lemma"];',
    "cut from a script.txt": '["crane", "words", "lemma",];',
    "tuple.py": "# Mine\nWORDS = ('crane', 'words',\n    'lemma')\n",
    "Words.java": 'class Words { String[] ALL = {"crane", "words", "lemma"}; }',
}


@pytest.mark.parametrize("name", PUBLISHED)
def test_a_published_list_gives_its_words_and_nothing_else(name):
    sheet = read(PUBLISHED[name], name)
    assert [(row.texts, row.flags) for row in sheet.rows] == [({"word": word}, {}) for word in LISTED]
    assert sheet.faults == []


def test_what_a_list_holds_besides_words_is_said_to_be_unread():
    for name in ("frequencies.json", "counts.txt", "lemmas.tsv"):
        assert "not read" in read(PUBLISHED[name], name).notes[-1]


def test_a_word_that_is_also_a_heading_or_a_key_stays_a_word():
    assert words("время 90\nслово 80\nкнига 70", "a.txt") == ["время", "слово", "книга"]
    assert words("the\nof\nword\ncrane", "a.txt") == ["the", "of", "word", "crane"]
    keys = ["format", "targets", "word", "words", "crane"]
    assert words(json.dumps(dict.fromkeys(keys, 2)), "a.json") == keys
    run = [*["crane"] * 20, "words", "hints"]
    assert words(",".join(run), "a.csv") == run


def test_a_table_with_no_header_does_not_find_one_among_its_words():
    with pytest.raises(Refusal, match=r"Line 1: .*no header"):
        read("книга;том\nслово;часть речи\nозеро;водоём")


def test_a_hint_that_looks_like_an_array_is_still_a_hint():
    assert read("word;hint\ncrane;('hoist', 'egret')").rows[0].texts["hint"] == "('hoist', 'egret')"


@pytest.mark.parametrize("script", ["x = [['crane', 'hoist'], ['slate', 'stone']]", "x = [{word: 'crane'}]"])
def test_a_script_of_rows_is_refused_rather_than_read_as_words(script):
    with pytest.raises(Refusal, match="no plain array"):
        read(script, "rows.js")


def test_a_stray_quotation_mark_spoils_only_its_own_line_when_bad_rows_are_skipped():
    sheet = read_file("a.tsv", b'word\tcount\n"\t90\ncrane\t12\n', skip_bad=True)
    assert [row.texts for row in sheet.rows] == [{"word": "crane"}]
    assert "quotation mark" in sheet.faults[0]
