"""The careful player. A random one needs no code: each decision can answer itself at random."""
