"""The CIA 6526 and its successor, the 8521."""
