"""The games that a kit can name. Nothing outside this package knows any of them."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from dcw_print.games.game import Game

DEFAULT_KIT = "death-can-wait"
GAMES = {"field-hospital": "field_hospital", "emergency": "emergency"}
"""Each game's name in content, and its package here. That has a module `game` with `GAME`."""


def game_named(name: str | None) -> "type[Game[Any]]":
    """A game's class, or that of plain decks. Only the one that is asked for is imported."""
    module = f"{__name__}.{GAMES[name]}.game" if name else f"{__name__}.game"
    game: type[Game[Any]] = import_module(module).GAME
    return game
