"""The players: what the rules ask of one, a careful one, and one who chooses at random."""
