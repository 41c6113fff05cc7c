"""What happened, in words: a line for each attempt."""

from __future__ import annotations

from chalkboard.table.kind import Scene
from chalkboard.table.screen import LOG_LINES
from games.hopscotch import rules
from games.hopscotch.options import Options
from games.hopscotch.position import Event
from games.text import Catalog, Message

TEXT = Catalog(__file__, "table")
BOOK = Catalog(rules.__file__, "rules")


def stage_name(options: Options, stage: int) -> Message:
    if stage <= options.classes:
        return TEXT.message("stage.class", n=stage)
    return TEXT.message(f"stage.{options.task(stage).carry}")


def told(event: Event, options: Options) -> Message:
    """A fault, a fall or a success, in a sentence that names nobody."""
    if event.kind == "fault":
        return TEXT.message(f"fault.{event.why}", arc=TEXT.message(f"into.{options.arc}"))
    if event.kind == "fall":
        return TEXT.message("fall", n=event.stage - 1)
    return TEXT.message("done.class" if event.stage <= options.classes else "done.exam", n=event.stage)


def lines(scene: Scene) -> list[str]:
    t, options = TEXT[scene.lang], scene.view.options
    events = [event for event in scene.view.log if event.kind != "throw"][-LOG_LINES:]
    said = [
        t(
            "log.fault" if event.kind == "fault" else "log.other",
            name=scene.names[event.seat],
            stage=stage_name(options, event.stage),
            what=told(event, options),
        )
        for event in events
    ]
    return [t("log.start"), *said]
