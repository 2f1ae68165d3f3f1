"""A list's form carries what its rows showed, so that an action on them can tell what has changed since."""

import json
from collections.abc import Mapping
from typing import Any

from django.core.exceptions import BadRequest
from django.http import HttpRequest

from wordbank.spelling import is_plain_text

Seen = dict[str, Any]


def seen_rows(request: HttpRequest, example: Mapping[str, Any]) -> dict[str, Seen]:
    """By primary key. Each has the example's fields, with values of the same types."""
    try:
        rows = json.loads(request.POST.get("seen", "{}"))
        seen = {key: {name: row[name] for name in example} for key, row in rows.items()}
    except (AttributeError, KeyError, RecursionError, TypeError, ValueError) as fault:
        raise BadRequest from fault
    for row in seen.values():
        if any(
            type(row[name]) is not type(example[name]) or not is_plain_text(str(row[name])) for name in row
        ):
            raise BadRequest
    return seen
