"""The ranges of the systems' settings, which are checked when a config is read."""

from typing import Annotated, TypeAlias

from msgspec import Meta

Share: TypeAlias = Annotated[float, Meta(ge=0, le=1)]
Cosine: TypeAlias = Annotated[float, Meta(gt=0, le=1)]
Restart: TypeAlias = Annotated[float, Meta(ge=0.01, le=1)]  # a walk that never restarts may never settle
Weight: TypeAlias = Annotated[float, Meta(ge=0, le=1e6)]
Count: TypeAlias = Annotated[int, Meta(ge=1)]
