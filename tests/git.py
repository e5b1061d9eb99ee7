"""Git repositories for tests."""

import subprocess


def commit(folder, *paths):
    """Commit these paths, or everything, in a repository that is made if need be."""
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", *(paths or ["."])], ["commit", "--no-gpg-sign", "-m", "."]):
        subprocess.run(["git", *identity, *command], cwd=folder, check=True, capture_output=True)
