"""`chalk-and-chance simulate`: the lab's experiments, from a terminal."""

from __future__ import annotations

import argparse
import csv
import json
import math
import sys
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from urllib.parse import parse_qsl

from chalkboard.cli import Benches
from chalkboard.files import replacing
from chalkboard.lab import data, links
from chalkboard.lab.bars import bins
from chalkboard.lab.bench import Bench, Rows
from chalkboard.lab.plan import Plan, check
from chalkboard.lab.pool import MAX_WORKERS, ByTurns, Limits, Pool
from chalkboard.lab.questions import question_of
from chalkboard.lab.report import Report, finding
from chalkboard.lab.runs import SLICE_SECONDS, Results, Run
from chalkboard.worker import cores
from games import checks
from games.errors import Problem, quoted
from games.text import LANGUAGES, Catalog, percent

TEXT = Catalog(__file__, "simulate")
LIMITS = Limits(untimed=100, cpu_seconds=math.inf, unwatched_seconds=math.inf)
OPTIONS = ("players", "bots", "games", "measure", "seat", "seed")  # may also be given as --NAME
PROGRAM = "chalk-and-chance simulate"
WIDTH, BAR = 100, 30
SECONDS_A_WORKER = 5  # of play. For less, it would not repay its start


def main(argv: list[str], lang: str, benches: Benches) -> int:
    args = _parser(benches(), lang).parse_intermixed_args(argv)
    try:
        params = _params(args)
        lang = checks.one_of("lang", args.lang or params.get("lang", lang).lower(), LANGUAGES)
        plan = links.read_strictly(benches(), params)
        check(plan, LIMITS.untimed)
        workers = _workers_for(plan) if args.workers is None else args.workers
        run = _run(plan, checks.whole("--workers", workers, 1, MAX_WORKERS), args.csv)
    except Problem as problem:
        print(problem.message(lang), file=sys.stderr)
        return 1
    if args.json:
        print(json.dumps(data.to_dict(run.plan, run.results)))
    elif args.csv != "-":
        print("\n".join(_report(Report(run.plan, lang, question_of(run.plan)), run.results)))
    return 0


def _params(args: argparse.Namespace) -> dict[str, str]:
    """Each word is a game, a NAME=VALUE or a whole link. Later ones win."""
    if args.json and args.csv == "-":
        raise Problem(TEXT.message("one_output"))
    params = {}
    for word in args.setup:
        if "=" not in word and "?" not in word:
            params["game"] = word
        else:
            query = word.rpartition("?")[2].partition("#")[0]
            params |= {name.lower(): value for name, value in parse_qsl(query, keep_blank_values=True)}
    return params | {name: value for name in OPTIONS if (value := getattr(args, name)) is not None}


def _workers_for(plan: Plan) -> int:
    return max(1, min(int(plan.trials * plan.seconds / SECONDS_A_WORKER), cores(), MAX_WORKERS))


def _run(plan: Plan, workers: int, csv_name: str | None) -> Run:
    with ExitStack() as stack:
        run = Run(plan)
        if csv_name is not None:
            write = stack.enter_context(_csv_writer(csv_name))
            write([data.GAME_COLUMNS])

            def sink(first: int, rows: Rows) -> None:
                write(data.game_lines(plan, first, rows))

            run.keep, run.sink = plan.trials, sink
        plan.bench.prepare()
        pool = ByTurns(LIMITS, SLICE_SECONDS) if workers == 1 else Pool(workers, LIMITS)
        stack.enter_context(closing(pool))
        pool.start("", "", run)
        bar = None
        if sys.stderr.isatty() and not (csv_name == "-" and sys.stdout.isatty()):
            from tqdm import tqdm  # slow to import

            layout = "{bar:30} {n} / {total}"  # it has no words, so needs no language
            bar = stack.enter_context(tqdm(total=plan.trials, bar_format=layout, leave=False))
        while not run.over.is_set():
            pool.wait(run, 0.1)
            if bar:
                bar.update(run.results.trials - bar.n)
        if run.problem:
            raise Problem(run.problem)  # and the file is not replaced
    return run


@contextmanager
def _csv_writer(name: str) -> Iterator[Callable[[Iterable[data.Line]], None]]:
    """An earlier file of that name stands until the whole run has been written."""

    def refusal(error: OSError) -> Problem:
        return Problem(TEXT.message("cannot_write", name=quoted(name, 200), reason=str(error.strerror)))

    def write(lines: Iterable[data.Line]) -> None:
        try:
            csv.writer(file, lineterminator="\n").writerows(lines)
            file.flush()
        except OSError as error:  # on the pool's thread, which passes on a Problem
            raise refusal(error) from None

    try:
        with ExitStack() as stack:
            file = sys.stdout
            if name != "-":
                draft = stack.enter_context(replacing(Path(name)))
                file = stack.enter_context(draft.open("w", encoding="utf-8", newline=""))
            yield write
    except OSError as error:
        raise refusal(error) from None


def _report(report: Report, results: Results) -> Iterator[str]:
    t, plan = report.t, report.plan
    two = len(plan.setups) == 2
    played = t("played_each" if two else "played", count=report.count(plan.trials))
    yield f"{t('game')}. {played}"
    for letter, setup, tally in zip(report.letters(), plan.setups, results.tallies, strict=True):
        yield ""
        yield textwrap.fill(f"{t('setup')}{f' {letter}' * two}: {'; '.join(report.describe(setup))}", WIDTH)
        alone = Report(Plan(plan.bench, (setup,), plan.trials), report.lang)
        rows = [(f"  {name}", share) for name, share in report.outcomes(tally, len(setup.bots))]
        averages = [(alone.measure(name), tally.sample(name)) for name in alone.plan.measures[1:]]
        yield f"  {t('chart.outcomes')}"
        for name, sample in (*rows, *averages):
            value, low, high = report.figures(sample)
            yield f"  {name:<42}{value:>9}   {t('interval', low=low, high=high)}"
    if plan.measure != "wins":
        yield from _histogram(report, results)
    if found := finding(plan, results):
        yield ""
        if report.question:
            yield t(f"question.{report.question}.ask")
        if answer := report.answer(found):
            yield textwrap.fill(f"{answer[0].upper()}{answer[1:]}.", WIDTH)
        for text in (
            f"{report.measure()}.",
            f"{report.headline(found)}.",
            report.gap(found),
            *report.reasons(found),
        ):
            yield textwrap.fill(text, WIDTH)
    yield ""
    yield TEXT[report.lang]("again", link=f"/lab?{links.query(plan)}")


def _histogram(report: Report, results: Results) -> Iterator[str]:
    start, width, bars = bins([getattr(tally, report.plan.measure) for tally in results.tallies], 15)
    tallest, last = max(map(max, bars)), len(bars[0]) - 1
    yield ""
    yield report.measure(kind="axis") + " (A, B)" * (len(bars) - 1)
    for place, heights in enumerate(zip(*bars, strict=True)):
        low = start + place * width
        label = f"{low}+" if place == last else f"{low}-{low + width - 1}" if width > 1 else str(low)
        cells = (
            f"{percent(n / results.trials, report.lang):>7} {'#' * round(BAR * n / tallest):<{BAR}}"
            for n in heights
        )
        yield f"{label:>11}{''.join(cells)}".rstrip()


def _parser(benches: Sequence[Bench], lang: str) -> argparse.ArgumentParser:
    text = TEXT[lang]
    choices = []
    for bench in benches:
        knobs = {"bots": bench.bots, **bench.knobs}
        words = " ".join(f"{name}={'|'.join(values)}" for name, values in knobs.items())
        choices += textwrap.wrap(f"{bench.name}: {words}", 78, initial_indent="  ", subsequent_indent="    ")
        if bench.habits:
            habits = text("help.habits", habits=" ".join(bench.habits))
            choices += textwrap.wrap(habits, 78, initial_indent="    ", subsequent_indent="    ")
    examples = [f"  {PROGRAM} {bench.name} {example}" for bench in benches for example in bench.examples]
    parser = argparse.ArgumentParser(
        prog=PROGRAM,
        description=text("help.about"),
        epilog=text("help.more", choices="\n".join(choices), examples="\n".join(examples)),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("setup", nargs="*", metavar="GAME|NAME=VALUE|LINK", help=text("help.setup"))
    for name in OPTIONS:
        spellings = [f"--{name}", *["--rounds"] * (name == "games")]
        parser.add_argument(*spellings, help=text(f"help.{name}"))
    parser.add_argument("--workers", type=int, metavar="N", help=text("help.workers"))
    parser.add_argument("--json", action="store_true", help=text("help.json"))
    parser.add_argument("--csv", nargs="?", const="-", metavar="FILE", help=text("help.csv"))
    parser.add_argument("--lang", type=str.lower, choices=LANGUAGES, help=text("help.lang"))
    return parser
