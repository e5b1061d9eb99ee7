"""A page on the loopback address that shows a kit as it is saved."""
