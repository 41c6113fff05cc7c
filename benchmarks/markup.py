"""Just enough reading of a page's HTML to use it, cheaply: the driver shares a machine with the server."""

from __future__ import annotations

import re
from dataclasses import dataclass
from html import unescape
from typing import Any

_MARK = re.compile(r' data-(?:do|move|scope|ply)="')
_ATTRIBUTE = re.compile(r'([\w-]+)(?:="([^"]*)")?')
_FIELD = re.compile(r"<input\b([^>]*)>|<select\b([^>]*)>(.*?)</select>", re.DOTALL)
_OPTION = re.compile(r"<option\b([^>]*)>([^<]*)")


@dataclass(frozen=True)
class Control:
    """An element that sends an action."""

    attributes: dict[str, str]
    scope: str
    ply: int | None
    end: int  # where its opening tag ends

    @property
    def do(self) -> str:
        return self.attributes.get("data-do", "move")

    @property
    def legal(self) -> bool:
        return "data-move" in self.attributes

    @property
    def value(self) -> str:
        return self.attributes.get("data-value", self.attributes.get("data-move", ""))

    def action(self, **more: Any) -> dict[str, Any]:
        seat = int(self.attributes["data-seat"]) if "data-seat" in self.attributes else None
        return {"do": self.do, "value": self.value, "scope": self.scope, "ply": self.ply, "seat": seat} | more


def controls(html: str) -> list[Control]:
    """The enabled controls. Each takes the scope and ply that came last before it."""
    found, scope, ply, end = [], "", None, 0
    for mark in _MARK.finditer(html):
        if mark.start() < end:
            continue
        end = html.index(">", mark.end())
        own = _attributes(html[html.rindex("<", 0, mark.start()) : end])
        if "data-do" not in own and "data-move" not in own:
            scope, ply = own.get("data-scope", scope), int(own["data-ply"]) if "data-ply" in own else ply
        elif "disabled" not in own:
            found.append(Control(own, own.get("data-scope", scope), ply, end))
    return found


def form_of(html: str, control: Control) -> str:
    return html[control.end : html.index("</form>", control.end)]


def fields(form: str) -> dict[str, str]:
    """What a form would send as it stands."""
    filled = {}
    for of_input, of_select, inside in _FIELD.findall(form):
        own = _attributes(of_input or of_select)
        if of_select:
            listed = [(_attributes(tag), text) for tag, text in _OPTION.findall(inside)]
            option, text = next((each for each in listed if "selected" in each[0]), listed[0])
            filled[own.get("name", "")] = option.get("value", text)
        elif own.get("type") not in ("checkbox", "radio") or "checked" in own:
            filled[own.get("name", "")] = own.get("value", "on" if "checked" in own else "")
    return filled


def options(html: str, select: str) -> list[str]:
    """The values in the list whose opening tag contains `select`."""
    inside = next(inside for _, tag, inside in _FIELD.findall(html) if select in tag)
    return [_attributes(tag).get("value", text) for tag, text in _OPTION.findall(inside)]


def _attributes(tag: str) -> dict[str, str]:
    return {name: unescape(value) for name, value in _ATTRIBUTE.findall(tag)}
