"""YAML files in; one merged tree out, in which each value keeps its position."""
