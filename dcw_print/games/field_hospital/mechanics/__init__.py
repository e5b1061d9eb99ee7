"""The content that holds effects: cards, standing rules, and the tables that have any."""
