"""A different deduction puzzle for each pupil, then the teacher's key and proofs."""

from __future__ import annotations

from collections.abc import Sequence

from chalkboard.printing.blocks import TEXT, Block, Page, beside, heading, labelled, lines, prose, table
from chalkboard.printing.typeset import typeset
from games.cluedo.names import card_name, skin_text, solution
from games.cluedo.puzzles import MAX_SEED, Puzzle, puzzle
from games.cluedo.puzzles.table import CAST, HAND, PLAYERS
from lessons.cluedo.mystery import SKIN
from lessons.cluedo.mystery import TEXT as MYSTERY
from lessons.cluedo.puzzles import TEXT as PUZZLES
from lessons.cluedo.puzzles import proof

CLASS = 30  # sheets, unless told
MAX_SHEETS = 40
QUESTIONS = dict(zip(CAST, ("who", "what", "where"), strict=True))
PROOFS_TO_A_PAGE = 2


def class_set(grade: int, seed: int, sheets: int) -> list[Puzzle]:
    """Sheet 3 of seed 7 is puzzle 703, so neighbouring seeds share no sheet."""
    return [puzzle(grade, (seed * 100 + n) % (MAX_SEED + 1)) for n in range(1, sheets + 1)]


def class_pages(grade: int, seed: int, sheets: int, lang: str) -> list[Page]:
    t, numbered = PUZZLES[lang], list(enumerate(class_set(grade, seed, sheets), 1))
    eyebrow = t("key.eyebrow", grade=grade, seed=str(seed))
    head = [t("key.sheet"), *(skin_text(q, SKIN).text(lang) for q in QUESTIONS.values()), t("key.puzzle")]
    rows = [[str(n), *_names(each.answer, lang), str(each.seed)] for n, each in numbered]
    key = [prose(t("key.about", grade=grade)), table(head, rows, (2, 4, 4, 4, 2), height=1.4)]
    proofs = [_proof(n, each, lang) for n, each in numbered]
    return [
        *(_sheet(n, each, lang) for n, each in numbered),
        Page(eyebrow, t("key.title"), key),
        *(
            Page(eyebrow, t("key.proofs"), [beside(*proofs[first : first + PROOFS_TO_A_PAGE])], largest=10)
            for first in range(0, sheets, PROOFS_TO_A_PAGE)
        ),
    ]


def class_pdf(grade: int, seed: int, sheets: int, lang: str, paper: str) -> bytes:
    return typeset(class_pages(grade, seed, sheets, lang), lang, paper)


def _sheet(number: int, puzzle: Puzzle, lang: str) -> Page:
    """It does not name its seed, with which a pupil could look up the answer."""
    t, words = PUZZLES[lang], MYSTERY[lang]
    holders = [words(f"holder.{holder}") for holder in (*PLAYERS, "envelope")]
    pad = [prose(t("sheet.marks"))]
    for kind, cards in CAST.items():
        head, rows = [skin_text(kind, SKIN).text(lang), *holders], [[name] for name in _names(cards, lang)]
        pad.append(table(head, rows, (5.4, 2, 2, 2, 3), height=1.7))
    blocks = [
        lines(1, TEXT[lang]("sheet.name")),
        prose(f"{t('story')} {t('rules', hand=HAND)}"),
        prose(f"*{t(f'grade.{puzzle.grade}.how')} {t('gaps')}*"),
        beside([prose(clue) for clue in _clues(puzzle, lang)], pad, widths=(4, 5)),
        heading(t("question")),
        beside(*([prose(skin_text(q, SKIN).text(lang)), lines(1)] for q in QUESTIONS.values())),
        prose(t("sheet.why")),
        lines(3),
    ]
    eyebrow = t("sheet.eyebrow", grade=puzzle.grade, name=t(f"grade.{puzzle.grade}.name"))
    return Page(eyebrow, t("sheet.title", n=number), blocks)


def _clues(puzzle: Puzzle, lang: str) -> list[str]:
    t = MYSTERY[lang]
    clues = [f"**{t('holder.hand')}:** {', '.join(_names(puzzle.position['hand'], lang))}."]
    for event in puzzle.position["events"]:
        asks = t(f"asks.{event['by']}", turn=event["turn"])
        said = [f"**{asks}** {', '.join(_names(event['cards'], lang))}."]
        said += [t(f"passes.{player}") for player in event["passed"]]
        if event["card"]:
            said += [t(f"shows.{event['shown_by']}"), f"{card_name(event['card'], SKIN).text(lang)}."]
        elif event["shown_by"]:
            said.append(t(f"hidden.{event['shown_by']}"))
        clues.append(f"> {' '.join(said)}")
    return clues


def _proof(number: int, puzzle: Puzzle, lang: str) -> list[Block]:
    """A rule in the margin marks the steps under a supposition."""
    steps = [
        labelled(f"{n}.", prose("> " * step.depth + step.text.text(lang)))
        for n, step in enumerate(proof(puzzle.grade, puzzle.seed), 1)
    ]
    return [heading(PUZZLES[lang]("key.heading", n=number, answer=solution(puzzle.answer, SKIN))), *steps]


def _names(cards: Sequence[str], lang: str) -> list[str]:
    return [card_name(card, SKIN).text(lang) for card in cards]
