"""Frames onto paper: slots, backs, tiles, margins and marks."""
