"""What the emergency department kit prints: a map, displays, counters and its rules."""
