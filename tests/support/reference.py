"""Other people's word lists, for tests marked `reference`. They are no part of the project."""

import pytest

from tests.support.site import ROOT


def reference_words(name):
    path = ROOT.parent / "shared" / "reference" / f"{name}.txt"
    if not path.exists():
        pytest.skip(f"The reference list {path.name} is not beside this checkout.")
    return path.read_text(encoding="utf-8").split()
