"""How the banks tell the higher apps that something happened."""

from django.dispatch import Signal

# Both are sent inside the edit's transaction, with the locked `language`; receivers may write.
bank_changing = Signal()
# Also carries `words_changed`, false when nothing that the solver reads was touched (a hint, say),
# and the curator's `revision` or None. A receiver adds to `warnings` a sentence on whatever else it did.
bank_changed = Signal()

# Sent each second by a serving process's watcher thread, once its snapshots are current.
banks_watched = Signal()
