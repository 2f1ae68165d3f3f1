"""Word lists as people keep them: the one reader of every imported file, and the exporters."""
