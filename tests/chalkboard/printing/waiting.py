import time


def downloads(reader):
    """What a page delivers once its PDFs are made. Looking without a pause would starve the child."""
    while timers := reader.all(".tray [data-after]"):
        time.sleep(0.05)
        reader.click(timers[0])
    return reader.reply.downloads
