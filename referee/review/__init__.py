"""Looking back on games: the ending's summary, the review of one game, and the scores of all."""

from referee.review.moments import Moment
from referee.review.reviewing import Review, review_game, review_json, review_steps, tell_review
from referee.review.scores import Scores, scores_json, standings, tell_scores
from referee.review.summary import Summary, sum_up, summary_json, tell_summary

__all__ = [
    "Moment",
    "Review",
    "Scores",
    "Summary",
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
