"""Settles a question: a figure's way, one fight, or the rule for a matter."""

from referee.disputes.questions import answer
from referee.disputes.topics import find_topic, topic_words

__all__ = ["answer", "find_topic", "topic_words"]
