"""Cards and the notepad, as a notebook shows them."""

import re

from games import cluedo
from lessons.cluedo.art.display import hand_html, notepad_html

HAND = ["green", "peacock", "rope", "dagger", "study", "hall"]
SOLUTION = cluedo.solve(
    {
        "players": ["Ann", "<b>Bo", "Cy"],
        "hand_sizes": {"Ann": 6, "<b>Bo": 6, "Cy": 6},
        "me": "Ann",
        "hand": HAND,
        "events": [{"type": "question", "by": "Ann", "cards": ["plum", "rope", "hall"], "passed": ["<b>Bo"]}],
    }
)


def row(html, card):
    return re.findall(r"<td[^>]*>(.*?)</td>", html.split(f"<code>{card}</code>")[1].split("</tr>")[0])


def test_a_solution_shows_itself_as_a_notepad():
    html = notepad_html(SOLUTION)
    assert row(html, "plum") == ["✗", "✗", "60%", "40%"]
    assert row(html, "rope") == ["✓", "✗", "✗", "✗"]


def test_the_notepad_speaks_russian_and_keeps_names_as_text():
    html = notepad_html(SOLUTION, "ru")
    assert re.findall(r'<th scope="col"[^>]*>(.*?)</th>', html) == [
        "Карта",
        "Ann",
        "&lt;b&gt;Bo",
        "Cy",
        "Конверт",
    ]


def test_cards_are_named_pictures_that_need_no_other_file():
    html = hand_html(HAND[:2], "ru")
    assert re.findall(r'alt="(.*?)"', html) == ["Преподобный Грин", "Миссис Пикок"]
    assert re.findall(r'src="(\w+):', html) == ["data", "data"]
