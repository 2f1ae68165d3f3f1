"""Feedback, filtering, scores, strategies and exact search, for five-letter words in any alphabet."""
