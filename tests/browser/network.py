"""A network that stalls, drops or is refused."""


def hold(page, pattern):
    """Requests that wait until the test lets them go."""
    held = []
    page.route(pattern, lambda route: held.append(route))
    return held


def drop(page, pattern, times=1):
    page.route(pattern, lambda route: route.abort(), times=times)


def refuse_as_busy(page, pattern, seconds=1):
    refusal = {"error": "Busy.", "code": "unavailable"}
    headers = {"Retry-After": str(seconds)}
    page.route(pattern, lambda route: route.fulfill(status=503, json=refusal, headers=headers), times=1)


def guesses_sent(page):
    sent = []
    page.on(
        "request",
        lambda asked: asked.url.endswith("/api/guess") and sent.append(asked.post_data_json["guess"]),
    )
    return sent
