class Refusal(Exception):
    """An edit or a file was turned down and nothing changed. Each reason is a sentence for a person."""

    def __init__(self, *reasons: str) -> None:
        super().__init__(*reasons)
        self.reasons = reasons

    def __str__(self) -> str:
        return "\n".join(self.reasons)
