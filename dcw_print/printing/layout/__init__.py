"""Frames: sized lists of placed items, in points, with y downward. Nothing here draws."""
