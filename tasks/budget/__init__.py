"""Sets a game's plan beside its measured run."""
