"""Why a run decided as it did, and where two runs part."""
