"""Scores, the podium, the review and the statistics."""
