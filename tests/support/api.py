"""The API through Django's test client."""


def post(client, path, **body):
    return client.post(path, body, content_type="application/json")


def word_id(bank, word):
    return next(target.word_id for target in bank.targets if target.word == word)


def assert_error(response, status, code):
    assert (response.status_code, response.json().get("code")) == (status, code), response.content
    assert response.json().keys() == {"error", "code"}
    return response.json()["error"]
