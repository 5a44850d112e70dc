"""The plan-budget command."""

import argparse
import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ...common.documents import Node, Placed, Where
from ...common.documents.nodes import folded
from ...common.errors import ForgeError
from ...common.exits import reporting_errors
from ...common.reads import noting_reads
from ...emulator.models import MODELS
from ..library import parse_use
from ..names import GAME_FILE, TOOLCHAINS
from .budget import budget_for
from .catalogue import Catalogue
from .listing import all_items, explanation, item_json, listing
from .plan import STARTER, Plan, read_plan
from .report import PLAN_FILE, as_json, as_text, write_plan_file


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="plan-budget",
        description="Says whether techniques fit a frame. With none named, it reads the "
        f"{GAME_FILE} of the current folder and updates {PLAN_FILE}.",
        epilog="Exit code: 0 fits or tight, 1 over or a hard conflict, 2 bad input.",
    )
    add = parser.add_argument
    add("techniques", nargs="*", metavar="TECHNIQUE[*COUNT][:PHASE]")
    add("--plan", type=Path, metavar="FILE", help="a plan, to which named techniques are added")
    add("--from", dest="starter", metavar="STARTER", help="start from its measured plan")
    add("--without", action="append", default=[], metavar="NAME", help="leave out a line of that")
    add("--model", type=str.lower, choices=MODELS, help="only this machine")
    add("--toolchain", type=str.lower, choices=TOOLCHAINS, help="default: the plan's, or cc65")
    add("--sprites", type=int, choices=range(129), metavar="N", help="sprites on the screen")
    add("--catalogue", type=Path, action="append", default=[], metavar="FILE", help="more entries")
    add("--write", type=Path, metavar="FILE", help="also put the budget in this Markdown file")
    add("--json", action="store_true", help="print JSON")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--list", action="store_true", help="list the catalogue")
    instead.add_argument("--explain", metavar="TECHNIQUE", help="show what one figure rests on")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    args = _parser().parse_intermixed_args(arguments)
    action = _describe if args.list or args.explain is not None else _judge
    with noting_reads():
        return reporting_errors(lambda: action(args))


def _plan(args: argparse.Namespace) -> Plan:
    file = args.plan
    if not (file or args.techniques or args.starter) and Path(GAME_FILE).exists():
        file = Path(GAME_FILE)
    plan = read_plan(file) if file else Plan([])
    details = plan.details if args.sprites is None else replace(plan.details, sprites=args.sprites)
    if args.starter:
        details = replace(details, from_=STARTER.read(Node(args.starter, Where(), "--from")))
    if args.without:
        if not details.from_:
            raise ForgeError("--without leaves out part of a starter's plan: name one with --from")
        without = [Placed(name, Where()) for name in args.without]
        details = replace(details, without=details.without + without)
    uses = plan.uses + [parse_use(word) for word in args.techniques]
    return replace(plan, uses=uses, details=details, toolchain=args.toolchain or plan.toolchain)


def _judge(args: argparse.Namespace) -> int:
    plan = _plan(args)
    if plan.is_empty:
        raise ForgeError(
            "nothing to plan: name some techniques, give --plan FILE, or list them in a game's "
            f"{GAME_FILE}; `plan-budget --list` shows them all"
        )
    budget = budget_for(
        plan, [MODELS[args.model]] if args.model else MODELS.values(), args.catalogue
    )
    print(json.dumps(as_json(budget), indent=2) if args.json else as_text(budget))
    # A question about some other plan, or part of this one, leaves the game's file alone.
    changes = (args.techniques, args.plan, args.model, args.toolchain, args.catalogue)
    is_other = any(changes) or args.starter or args.without
    if args.write or not (is_other or args.sprites is not None):
        write_plan_file(budget, args.write or Path(PLAN_FILE))
    return 0 if budget.passed else 1


def _describe(args: argparse.Namespace) -> int:
    plan = _plan(args)
    catalogue = Catalogue(plan, args.catalogue)
    setting = (args.model or "pal", plan.compiler)
    if args.list and args.json:
        print(json.dumps([item_json(item, *setting) for item in all_items(catalogue)], indent=2))
    elif args.list:
        print("\n".join(listing(catalogue, *setting)))
    else:
        item = catalogue.item(folded(args.explain[:100]), Where())
        if args.json:
            print(json.dumps(item_json(item, *setting), indent=2))
        else:
            print("\n".join(explanation(item, *setting)))
    return 0
