"""Reads YAML files as one merged tree, in which each value keeps its position."""
