"""A language is data: a small bank file, loaded into a running site, is all it takes."""

import json

from tests.support.site import Site, wait_until

GREEK = {
    "format": 1,
    "language": {
        "code": "el",
        "name": "Ελληνικά",
        "alphabet": "αβγδεζηθικλμνξοπρστυφχψω",
        "fold": {"ά": "α", "έ": "ε", "ή": "η", "ί": "ι", "ό": "ο", "ύ": "υ", "ώ": "ω", "ς": "σ"},
        "keyboard": ["ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"],
    },
    "targets": [{"word": "ήλιος", "hint": "λάμπει τη μέρα"}, {"word": "σπίτι"}, {"word": "πόρτα"}],
    "guessable": ["αγάπη", "χαρτί", "δάσος"],
}
PAGES = ["", "solver", "openers", "review", "archive", "challenge", "how-it-works", "credits"]


def test_a_third_bank_is_playable_without_a_restart(tmp_path):
    (tmp_path / "greek.json").write_text(json.dumps(GREEK))
    with Site(tmp_path) as site:
        assert site.request("/el/")[0] == 404
        site.run("load_wordbank", "greek.json")
        wait_until(lambda: site.request("/el/")[0] == 200, "the new language")

        assert {site.request(f"/el/{page}")[0] for page in PAGES} == {200}
        assert 'href="/el/"' in site.request("/")[1]
        assert site.api("/el/api/daily")["wordId"] in range(3)
        fifth = site.api("/el/api/guess", {"wordId": 0, "guess": "ΔΆΣΟΣ", "tryNo": 5})
        assert fifth == {"feedback": list("xxxgg"), "status": "playing", "hint": "λάμπει τη μέρα"}
        won = site.api("/el/api/guess", {"wordId": 0, "guess": "Ήλιος", "tryNo": 6})
        assert (won["status"], won["word"]) == ("won", "ηλιοσ")
        assert [replay["solved"] for replay in won["replays"]] == [True] * 4
        advice = site.api("/el/api/solver", {"rows": [{"guess": "δασος", "result": "xxxgg"}]})
        assert advice["suggestedGuess"] == "ηλιοσ"
        refusal = site.request("/el/api/guess", {"wordId": 0, "guess": "ααααα", "tryNo": 1})[1]
        assert "is not in the word list" in refusal["error"]
