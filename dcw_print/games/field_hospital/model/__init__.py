"""The content of a field hospital kit, as frozen types."""
