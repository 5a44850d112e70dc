"""Proofs: plain functions from runs of a program to findings."""
