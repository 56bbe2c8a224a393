"""The keys and kinds of value that `recorta.toml` may hold."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, StrictFloat

Length = str | StrictFloat


class SettingsFile(BaseModel):
    model_config = ConfigDict(extra="forbid", alias_generator=lambda name: name.replace("_", "-"))

    version: Literal[1, "1"] = 1
    lang: str | None = Field(None, examples=['"es"'])
    paper: str | None = Field(None, examples=['"a4"'])
    margin: Length | None = Field(None, examples=['"5mm"'])
    ink: str | None = Field(None, examples=['"low"'])
    card_size: str | None = Field(None, examples=['"poker"'])
    backs: str | None = Field(None, examples=['"duplex"'])
    flip: str | None = Field(None, examples=['"short"'])
    back_offset: str | tuple[Length, Length] | None = Field(None, examples=['"1,-0.5"'])
    bleed: Length | None = Field(None, examples=['"3mm"'])
    font: str | None = Field(None, examples=['"school.ttf"'])
