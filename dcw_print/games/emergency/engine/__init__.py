"""The rules of Until Relieved as they are played. They emit events, and say nothing."""
