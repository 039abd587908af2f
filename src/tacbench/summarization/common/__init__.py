"""The parts that several summarizers share."""
