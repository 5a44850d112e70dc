"""What a converter is given, and the errors it raises."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from ...common.cache import content_digest
from ...common.errors import ForgeError, suggestion
from .section import Asset

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_FILE_BYTES = 16 << 20


class AssetError(ForgeError):
    """An asset cannot be converted. `marked` is a picture that shows where."""

    def __init__(self, message: str, marked: "Image | None" = None) -> None:
        super().__init__(message)
        self.marked = marked


@dataclass(frozen=True)
class Job:
    name: str
    root: Path
    assets: Mapping[str, Asset]
    options: Mapping[str, int] = field(default_factory=dict)  # by technique.option
    inputs: dict[str, str] = field(default_factory=dict)  # the digest of each file read
    notes: list[str] = field(default_factory=list)

    @property
    def settings(self) -> Asset:
        return self.assets[self.name]

    @property
    def file(self) -> str:
        """The source, as game.yaml names it."""
        return self.settings.files[0]

    @property
    def path(self) -> Path:
        return self.root / self.file

    def asset(self, name: str) -> "Job":
        """The job of another asset. What it reads counts as an input of this one."""
        if name not in self.assets:
            raise self.error(f"there is no asset named {name}{suggestion(name, self.assets)}")
        return replace(self, name=name, notes=[])

    def read(self, file: str) -> bytes:
        try:
            with (self.root / file).open("rb") as stream:
                data = stream.read(MAX_FILE_BYTES + 1)
        except OSError as error:
            raise self.error(f"cannot read {file}: {error.strerror}") from None
        if len(data) > MAX_FILE_BYTES:
            raise AssetError(f"{file}: an asset file may be at most {MAX_FILE_BYTES >> 20} MB")
        self.inputs.setdefault(file, content_digest(data))
        return data

    def read_text(self, file: str) -> str:
        try:
            return self.read(file).decode("utf-8-sig")
        except UnicodeDecodeError:
            raise AssetError(f"{file}: this is not UTF-8 text; save it as UTF-8") from None

    def error(self, message: str) -> AssetError:
        """An error in this asset's entry in game.yaml."""
        return AssetError(str(self.settings.where.error(f"asset {self.name}: {message}")))

    def format_of(self, file: str, *formats: str) -> str:
        """The suffix of a file, which must be one of `formats`."""
        suffix = Path(file).suffix.lower()
        if suffix not in formats:
            raise self.error(f"{self.settings.kind} takes {', '.join(formats)}, not {file}")
        return suffix
