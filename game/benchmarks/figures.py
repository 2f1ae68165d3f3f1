"""What a benchmark section reports."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """One measurement. `value` is what the target is about; `detail` gives the raw times behind a ratio."""

    name: str
    value: float
    unit: str
    at_least: float | None = None
    at_most: float | None = None
    detail: str = ""

    @property
    def met(self) -> bool | None:
        """Whether the target is met; None where there is no target."""
        if self.at_least is not None:
            return self.value >= self.at_least
        if self.at_most is not None:
            return self.value <= self.at_most
        return None
