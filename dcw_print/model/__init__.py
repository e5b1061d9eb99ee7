"""The frozen types that every kit has, and how a tree becomes them."""
