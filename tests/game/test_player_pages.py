import pytest
from django.template.loader import render_to_string
from django.utils import translation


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


def test_the_error_page_needs_no_request_database_or_bank():
    with translation.override("ru"):
        assert "Что-то пошло не так" in render_to_string("500.html")
