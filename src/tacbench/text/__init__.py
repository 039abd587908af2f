"""From strings to tokens, parses, entities, quantities and vectors."""
