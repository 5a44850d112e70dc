"""new-project: renders a starter into a new game's folder."""
