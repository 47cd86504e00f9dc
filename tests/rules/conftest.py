"""Hypothesis runs the same few examples every time, so a failure can always be repeated."""

from hypothesis import HealthCheck, settings

settings.register_profile(
    "parlour",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("parlour")
