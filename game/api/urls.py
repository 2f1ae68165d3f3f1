from django.urls import path, register_converter

from game.api import challenges, daily, guess, openers, play_again, review, solver, words
from game.api.converters import TypedText

register_converter(TypedText, "typed")

urlpatterns = [
    path("guess", guess.GuessView.as_view()),
    path("validate/<typed:word>", words.ValidateView.as_view()),
    path("daily", daily.DailyView.as_view()),
    path("solver", solver.SolverView.as_view()),
    path("review", review.ReviewView.as_view()),
    path("openers", openers.OpenersView.as_view()),
    # First, as a typed word may hold slashes.
    path("openers/<typed:word>/sheet", openers.SheetView.as_view()),
    path("openers/<typed:word>", openers.OpenerView.as_view()),
    path("letters", openers.LettersView.as_view()),
    path("play-again", play_again.PlayAgainView.as_view()),
    path("challenges", challenges.ChallengesView.as_view()),
    path("challenges/<typed:token>", challenges.ClueView.as_view()),
    path("word-reports", words.WordReportView.as_view()),
]
