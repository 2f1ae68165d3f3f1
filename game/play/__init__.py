"""What a player does: guessing, practice, challenges and reporting a word."""
