"""Fixtures for any test."""

import pytest

pytest.register_assert_rewrite("tests.support")


@pytest.fixture
def in_tmp_path(tmp_path, monkeypatch):
    """Work in a folder of the test's own."""
    monkeypatch.chdir(tmp_path)
