"""The content of an emergency department kit, as frozen types."""
