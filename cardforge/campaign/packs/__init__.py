"""Packs: expansions from strangers, in a folder or a zip."""
