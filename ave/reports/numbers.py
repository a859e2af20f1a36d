"""Scores as people read them."""


def shown_score(score: float) -> str:
    """Five characters. A naive network's tiny scores and thresholds must not all read 0.000."""
    return f"{score:.0e}" if 1e-99 < score < 0.0005 else f"{score:.3f}"
