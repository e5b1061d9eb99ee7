"""From bytes to one merged tree whose values know their file, line and column."""
