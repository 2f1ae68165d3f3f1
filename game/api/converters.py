from django.urls.converters import StringConverter


class TypedText(StringConverter):
    """Whatever a person typed, slashes and line breaks included, so that a view gets to judge it."""

    regex = r"[\s\S]+"
