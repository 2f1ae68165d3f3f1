"""Play when some answers are likelier than others, and a lost game counts as ten guesses."""
