"""One player's mat in play, what can happen on it, and what its player can be asked."""
