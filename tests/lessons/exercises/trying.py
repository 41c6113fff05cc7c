"""What the tests of a workbook share."""

from lessons.exercises.exercise import check


def outcome(book, name, function):
    """The status and the mistake that one of a workbook's exercises gives to a function."""
    [exercise] = [exercise for exercise in book.exercises if exercise.id == name]
    verdict = check(exercise, function, book.words)
    for lang in ("en", "ru"):
        assert all(reason.text(lang) for reason in verdict.reasons)
    return verdict.status, verdict.mistake


def names(book):
    return {exercise.id for exercise in book.exercises}
