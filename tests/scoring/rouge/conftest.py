import os

import pytest

from tests.scoring.rouge import perl_oracle


@pytest.fixture(scope="session")
def perl():
    """Runs ROUGE-1.5.5.pl. Without it the test is skipped, but CI must not pass that way."""
    if not perl_oracle.is_installed():
        stop = pytest.fail if os.environ.get("CI", "").lower() in ("true", "1") else pytest.skip
        stop(f"needs ROUGE-1.5.5.pl: {perl_oracle.REMEDY}")
    return perl_oracle.run
