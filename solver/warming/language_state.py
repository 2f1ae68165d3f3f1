"""What the cache remembers of a bank across changes to its words."""

from solver.cache import shared_cache
from solver.engine.lexicon import ENGINE_VERSION
from solver.results import store_for
from solver.warming.jobs import QUIET_SECONDS
from wordbank.snapshot import Bank

# Long enough for an undo to find the earlier words' results still there.
RETIRED_SECONDS = 60 * 60


def mark_edited(code: str) -> None:
    shared_cache().write({_key("edited", code): True}, QUIET_SECONDS)


def is_being_edited(code: str) -> bool:
    return bool(shared_cache().read(_key("edited", code)))


def want_ranking(bank: Bank) -> None:
    """From now until its words change, the bank's warm-ups include the ranking by optimal total."""
    store = store_for(bank)
    store.cache.write({_key("ranking", bank.code): store.prefix})


def want_first_ranking(bank: Bank) -> None:
    """The same, unless a ranking has been asked for before, of these words or of earlier ones."""
    cache, key = shared_cache(), _key("ranking", bank.code)
    cache.write({key: cache.read(key) or store_for(bank).prefix})


def is_ranking_wanted(bank: Bank) -> bool:
    return bool(shared_cache().read(_key("ranking", bank.code)) == store_for(bank).prefix)


def keep_current_results(bank: Bank) -> None:
    """Renew the results of the bank's present words, and let those of its earlier words expire soon."""
    store, key = store_for(bank), _key("current", bank.code)
    if (earlier := store.cache.read(key)) not in (None, store.prefix):
        store.cache.expire(earlier, RETIRED_SECONDS)
    store.cache.expire(store.prefix)
    store.cache.write({key: store.prefix})


def _key(name: str, code: str) -> str:
    return f"{name}:{ENGINE_VERSION}:{code}"
