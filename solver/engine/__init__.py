"""Feedback, filtering, scores, strategies and exact search, for four to eight letters in any alphabet."""
