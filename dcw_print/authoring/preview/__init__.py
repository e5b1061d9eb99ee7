"""The web page, the calls that it makes, and a server that shows it for a file on disk."""
