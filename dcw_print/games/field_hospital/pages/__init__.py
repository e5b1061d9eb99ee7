"""What the pages of a field hospital kit show."""
