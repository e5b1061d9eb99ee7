"""The standalone page: its own front end in `src/`, the packer in `pack/`, and its tests."""
