"""A package, because spylls installs one named `tests`, which would hide a plain folder."""
