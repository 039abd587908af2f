"""From runs to results: scores, intervals and paired tests."""
