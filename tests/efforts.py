"""Less effort than the product's, for tests that ask for thousands of hints."""

from osmosis.analysis.effort import Effort

SMALL = Effort(50_000, 100, 12, 1_500, 500)
