"""Advice, reviews and openers, as the replies that the API and the commands give."""
