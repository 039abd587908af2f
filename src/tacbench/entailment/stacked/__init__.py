"""A classifier over what the other entailment systems see."""
