"""Numbers, measures and dates: finding them, and when one entails another."""
