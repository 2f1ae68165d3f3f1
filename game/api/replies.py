"""A reply's shape is a `TypedDict`: mypy holds the code to it, and the schema is made from it.

In `Annotated[type, …]` a string describes the field, and a dict gives more options of its serializer field.
"""

from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NewType,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from rest_framework import serializers

# Both in ISO 8601.
Date = NewType("Date", str)
Moment = NewType("Moment", str)

SCALARS: dict[object, Any] = {
    Date: serializers.DateField,
    Moment: serializers.DateTimeField,
    bool: serializers.BooleanField,
    float: serializers.FloatField,
    int: serializers.IntegerField,
    str: serializers.CharField,
}


@cache
def described(shape: type) -> type[serializers.Serializer[Any]]:
    """A serializer that only feeds the schema."""
    fields = {name: _field(hint) for name, hint in get_type_hints(shape, include_extras=True).items()}
    return type(shape.__name__, (serializers.Serializer,), fields)


def _field(hint: Any, **options: Any) -> Any:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        for note in parts[1:]:
            options |= {"help_text": note} if isinstance(note, str) else note
        return _field(parts[0], **options)
    if origin is NotRequired:
        return _field(parts[0], required=False, **options)
    if origin in (Union, UnionType):
        [kind] = set(parts) - {NoneType}
        return _field(kind, allow_null=True, **options)
    if origin is Literal:
        return serializers.ChoiceField(parts, **options)
    if origin is list:
        return serializers.ListField(child=_field(parts[0]), **options)
    if origin is dict:
        return serializers.DictField(child=_field(parts[1]), **options)
    return (described(hint) if is_typeddict(hint) else SCALARS[hint])(**options)
