"""`simulate`: what a board and its house rules do to the game."""

import os
import sys
from typing import Annotated

import typer

from referee.bots import TURN_CAP
from referee.command_line.option_checks import SEEDS, within
from referee.commands.options import AsJson, BoardOption, RuleOptions, parse_bots, parse_seats
from referee.errors import Unreadable
from referee.record.header import USUAL_BOT
from referee.record.record import encoded
from referee.safe_files import write_new
from referee.simulation import Setup, Simulation, Trial
from referee.simulation.report_file import report_json
from referee.simulation.trial import GAMES, TURN_CAPS
from referee.simulation.wording import tell_report
from referee.simulation.workers import CORES, run_with_progress
from referee.spec import load_spec
from referee.words import Words


def simulate(
    context: typer.Context,
    board: BoardOption = "standard",
    players: Annotated[str, typer.Option(metavar="SEATS")] = "4",
    rule: RuleOptions = None,
    games: Annotated[int, typer.Option(metavar="N")] = 2000,
    seed: Annotated[int, typer.Option(metavar="N")] = 1,
    as_json: AsJson = False,
    versus_board: Annotated[str | None, typer.Option(metavar="NAME|PATH")] = None,
    versus_rule: Annotated[list[str] | None, typer.Option(metavar="RULE=VALUE")] = None,
    bot: Annotated[list[str] | None, typer.Option(metavar="BOT")] = None,
    turn_cap: Annotated[int, typer.Option(metavar="N")] = TURN_CAP,
    cores: Annotated[int | None, typer.Option(metavar="N")] = None,
    save: Annotated[int | None, typer.Option(metavar="N")] = None,
    save_as: Annotated[str | None, typer.Option(metavar="FILE")] = None,
) -> None:
    words: Words = context.obj
    spec = load_spec(board)
    seats = parse_seats(players, spec)
    bots = dict.fromkeys(seats, USUAL_BOT) | parse_bots(bot or (), seats, spec)
    setups = [Setup(spec, spec.rules.with_options(rule or ()), bots)]
    if versus_board is not None or versus_rule:
        other = spec if versus_board is None else load_spec(versus_board)
        rules = (*(rule or ()), *(versus_rule or ()))
        setups.append(Setup(other, other.rules.with_options(rules), bots))
    within("--games", games, GAMES)
    within("--seed", seed, SEEDS)
    trial = Trial(tuple(setups), games, seed, within("--turn-cap", turn_cap, TURN_CAPS))
    if cores is not None:
        within("--cores", cores, CORES)
    if save is not None:
        _save(trial, within("--save", save, (1, games)), save_as, words)
    elif save_as is not None:
        raise Unreadable("simulation.save-which")
    simulation = Simulation(trial)
    run_with_progress(simulation.steps, games, words, cores)
    report = simulation.report()
    print(report_json(report) if as_json else "\n".join(tell_report(report, words)))


def _save(trial: Trial, number: int, file: str | None, words: Words) -> None:
    """Before the long run, so that a name that is taken costs no waiting."""
    stem, ending = os.path.splitext(file or f"game-{number}.reditum")
    marks = ("-a", "-b") if len(trial.setups) > 1 else ("",)
    paths = [f"{stem}{mark}{ending}" for mark in marks]
    if taken := [path for path in paths if os.path.lexists(path)]:
        raise Unreadable("file.exists").at(taken[0])
    for setup, path in zip(trial.setups, paths, strict=True):
        write_new(path, encoded(trial.record(setup, number)))
        print(words.say("log.created", file=path), file=sys.stderr)
