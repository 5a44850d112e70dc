"""Readers for the files that drawing programs save."""
