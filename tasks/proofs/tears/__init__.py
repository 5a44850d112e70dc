"""Finds torn frames in what the VIC-II fetched."""
