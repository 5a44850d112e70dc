"""The techniques of a build, and the game's own copy of each."""

from ...common.documents import Integer, Where
from ...common.documents.shape import unknown
from ...scaffold.library import Library, Module, Use, uses_of
from ...scaffold.names import GAME_LIBRARY, MANAGED
from ..project import GAME_FILE, Project
from .variant import Variant


def modules_of(project: Project, variant: Variant) -> list[Module]:
    """The techniques that are built. With other toolchains, `techniques:` is only a plan."""
    if project.settings.toolchain not in MANAGED:
        return []
    library, uses = Library(project.root / GAME_LIBRARY), uses_of(project.document)
    modules = library.resolve(uses)
    for name, overrides in variant.options.items():
        module = next((one for one in modules if one.name == name), None)
        if module is None:
            where = next((node.where for node in overrides.values()), Where(GAME_FILE))
            raise where.error(unknown("technique", name, [one.name for one in modules]))
        options = {option: node for option, node in overrides.items() if option != "count"}
        for use in (use for use in uses if use.name == name):
            options = use.options | options
        count = module.count
        if "count" in overrides:
            count = Integer(0, module.technique.max_count).read(overrides["count"])
        at = next((at for at, use in enumerate(uses) if use.name == name), len(uses))
        later = [use for use in uses[at:] if use.name != name]
        uses[at:] = [Use(name=name, count=count, options=options), *later]
    # Resolved again, since a technique hands some of its options on to those that it needs.
    return library.resolve(uses) if variant.options else modules
