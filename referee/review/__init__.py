"""Looking back on games: the ending's summary, the review of one game, and the scores of all."""

from referee.review.reviewing import Review, review_game, review_steps
from referee.review.scores import scores_json, standings, tell_scores
from referee.review.summary import sum_up, summary_json, tell_summary
from referee.review.telling import review_json, tell_review

__all__ = [
    "Review",
    "review_game",
    "review_json",
    "review_steps",
    "scores_json",
    "standings",
    "sum_up",
    "summary_json",
    "tell_review",
    "tell_scores",
    "tell_summary",
]
