"""The rules by which a node of a hypothesis matches a node of a text."""
