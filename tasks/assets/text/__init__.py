"""Readers for art and levels typed as text."""
