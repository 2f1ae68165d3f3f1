"""Builds the shipped banks from open sources and recorded decisions. For maintainers; no site runs it."""
