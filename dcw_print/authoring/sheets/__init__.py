"""Decks out to a spreadsheet, and back as a scenario that states only its differences."""
