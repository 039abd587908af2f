"""Other people's predictions."""
