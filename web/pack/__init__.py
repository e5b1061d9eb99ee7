"""Packs the program, its libraries and the front end into one HTML file."""
