"""The rules, as pure functions over immutable values. No clock, socket or random source."""
