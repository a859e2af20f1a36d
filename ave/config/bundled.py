"""The files that ship with the package."""

from pathlib import Path

from ave.config.unsaved import is_file
from ave.errors import AveError, did_you_mean

_PACKAGE = Path(__file__).resolve().parent.parent
# In a wheel they are inside the package; in a checkout, beside it.
BUNDLE = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
DEFAULTS = _PACKAGE / "config" / "defaults.yaml"


def bundled_names(folder: str) -> list[str]:
    return sorted(path.stem for path in (BUNDLE / folder).glob("*.yaml") if "." not in path.stem)


def find_file(name: str | Path, folder: str, beside: Path = Path()) -> Path | None:
    """A path, else the bundled file of that name."""
    path = beside / Path(name).expanduser()
    if is_file(path):
        return path.resolve()
    return BUNDLE / folder / f"{name}.yaml" if name in bundled_names(folder) else None


def bundled_twin(path: Path) -> Path | None:
    """The bundled rule file or part that this is, or of which it may be a copy."""
    if path.is_relative_to(BUNDLE / "rules"):
        return path
    copies = (folder for folder in path.parents if folder.name == "rules")
    twins = (BUNDLE / "rules" / path.relative_to(folder) for folder in copies)
    return next(filter(Path.is_file, twins), None)


def require_file(name: str | Path, folder: str) -> Path:
    if found := find_file(name, folder):
        return found
    hint = did_you_mean(Path(name).stem, bundled_names(folder))
    raise AveError(f"{name}: there is no such file, and no bundled one of that name; {hint}")


def shown(path: Path) -> str:
    """A path as a message gives it: from the current folder, if it is inside."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)
