from celery.utils.log import get_task_logger

from game.schedule import refresh_days
from game.schedule.days import ONE_DAY
from solver.cache import patiently
from solver.results import has_results
from solver.warming.celery_app import app
from solver.warming.running import warm_word
from solver.warming.triggers import keep_key_warm
from wordbank import snapshot
from wordbank.first_run import ensure_banks
from wordbank.keys import is_main

logger = get_task_logger(__name__)


@app.task(name="game.prepare_coming_day")
def prepare_coming_day() -> None:
    """For beat: record each bank's days through tomorrow, warm those words, then the rest of the bank."""
    ensure_banks(logger.info)
    with patiently():
        for code in sorted(snapshot.refresh(), key=is_main, reverse=True):
            days, bank = refresh_days(code), snapshot.refresh()[code]
            for day in (days.sealed_through, days.sealed_through + ONE_DAY):
                if has_results(bank, word := bank.targets[days.word_ids[day]].word):
                    warm_word(bank, word)
            keep_key_warm(code)
