"""What every game needs in order to be played: chance, the proof, and statistics."""
