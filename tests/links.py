"""Symbolic links for tests."""

import pytest


def link(path, target):
    """Make one, or skip the test: on Windows, only some accounts may."""
    try:
        path.symlink_to(target)
    except OSError:
        pytest.skip("this account cannot make links")
