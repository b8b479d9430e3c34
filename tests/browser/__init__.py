"""Tests in a real browser. A package, so that Playwright stops before other tests start."""
