"""From content to paper: layout makes frames, the press places them, and pdf draws them."""
