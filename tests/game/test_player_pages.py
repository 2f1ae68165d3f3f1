import pytest
from django.template.loader import render_to_string
from django.utils import translation

from game.play.challenges import make_challenge
from game.templatetags.shell import PAGES


@pytest.mark.parametrize("path", ["", "archive", "challenge", "credits", "manifest.webmanifest"])
@pytest.mark.parametrize("prefix", ["/", "/ru/"])
def test_a_page_needs_no_query_and_sets_no_cookie(
    client, small_banks, django_assert_num_queries, prefix, path
):
    with django_assert_num_queries(0):
        response = client.get(prefix + path)
    assert response.status_code == 200
    assert not response.cookies


@pytest.mark.parametrize(
    ("path", "heading"),
    [("/nowhere", "Page not found"), ("/ru/nowhere", "Страница не найдена"), ("/xx/", "Page not found")],
)
def test_a_missing_page_keeps_the_header_and_the_language(client, small_banks, path, heading):
    response = client.get(path)
    assert response.status_code == 404
    assert f"<h1>{heading}</h1>" in response.text
    assert 'href="/ru/" hreflang="ru"' in response.text


@pytest.mark.parametrize("prefix", ["/", "/ru/"])
def test_a_trailing_slash_leads_to_the_page_with_its_query(client, small_banks, prefix):
    for page in PAGES.keys() - {"play"}:
        response = client.get(f"{prefix}{page}/?v=1&word=%D1%91")
        assert (response.status_code, response["Location"]) == (301, f"{prefix}{page}?v=1&word=%D1%91")
    assert client.get(f"{prefix}nowhere/").status_code == 404


def test_the_error_page_needs_no_request_database_or_bank():
    with translation.override("ru"):
        assert "Что-то пошло не так" in render_to_string("500.html")


def test_an_altered_challenge_link_gets_a_clear_message(client, small_banks):
    path = "/challenge?c=" + make_challenge(small_banks["en"], "candy")
    for altered in (path[:-4], path + "x", "/challenge?c="):
        response = client.get(altered)
        assert response.status_code == 404
        assert "<h1>This link does not work</h1>" in response.text
        assert "has been altered" in response.text
    response = client.get(f"/ru{path}")
    assert response.status_code == 404
    assert "<h1>Эта ссылка не работает</h1>" in response.text
