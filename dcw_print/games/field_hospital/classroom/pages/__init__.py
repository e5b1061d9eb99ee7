"""The five files of a class."""
