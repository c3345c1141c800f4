from typing import Any

from pydantic import BaseModel, ConfigDict


class Model(BaseModel):
    """Fields that a later server adds are kept, and can be read as attributes."""

    model_config = ConfigDict(extra="allow", defer_build=True, hide_input_in_errors=True)

    def as_json(self) -> dict[str, Any]:
        """Plain JSON data, with the fields that were received or given and no others."""
        return self.model_dump(mode="json", exclude_unset=True)


class Tagged(Model):
    """A member of a union. Its tag has a default, but is never left out."""

    def model_post_init(self, context: Any, /) -> None:
        self.model_fields_set.update(name for name, value in self if value is not None)
