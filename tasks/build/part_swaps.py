"""Which version of an asset a stage or a mutant swaps, in a game with parts."""

from collections.abc import Mapping

from ...common.documents import Node
from ...common.documents.nodes import folded
from ...common.documents.shape import unknown
from ..project.parts import Part

Swaps = dict[str, Node]


def keys_of(swap: Node) -> Swaps:
    """The keys of an asset that a swap, or a part's own version, replaces."""
    if isinstance(swap.value, dict):
        return {folded(key): node for key, node in swap.value.items()}
    return {} if swap.value is None else {"file": swap}


def sorted_swaps(swaps: Swaps, parts: Mapping[str, Part]) -> tuple[Swaps, dict[str, Swaps]]:
    """Those of the entries under `assets:`, and those that are written ASSET.PART, by part."""
    for_all: Swaps = {}
    for_one: dict[str, Swaps] = {name: {} for name in parts}
    for name, swap in swaps.items():
        asset, _, typed = name.partition(".")
        part = folded(typed)
        holders = [holder for holder in parts if asset in parts[holder].assets]
        if part and not holders:
            raise swap.key_where.error(f"no part holds an asset named {asset}")
        if part and part not in holders:
            raise swap.key_where.error(unknown(f"part with {asset}", part, holders))
        if part:
            for_one[part][asset] = swap
            continue
        # A swap that every part overrode would make a stage prove nothing.
        for key in keys_of(swap) if holders else ():
            if all(key in keys_of(parts[holder].assets[asset]) for holder in holders):
                hint = f"name one, as in {asset}.{holders[0]}"
                raise swap.key_where.error(f"every part has its own {key} for {asset}: {hint}")
        for_all[asset] = swap
    return for_all, for_one
