"""The simulate command."""


def simulate() -> None:
    """Play many games."""
