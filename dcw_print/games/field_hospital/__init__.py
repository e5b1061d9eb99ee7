"""Death Can Wait: raise a field hospital, run it and move it."""
