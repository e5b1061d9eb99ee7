"""Until Relieved: an emergency department, its staff and their fatigue, on one bad day."""
