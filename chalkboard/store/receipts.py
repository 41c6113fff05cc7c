"""Proof that an action is stored, so that a browser may send it again without its being made twice.

A browser numbers the actions in its outbox. The number goes into the first transaction that the action
writes, so the two reach the disk together or not at all.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, insert, select, update

from chalkboard.store.schema import receipts

TAKEN = select(receipts.c.taken).filter_by(outbox=bindparam("name"))
_ADVANCE = update(receipts).where(receipts.c.outbox == bindparam("name"), receipts.c.taken < bindparam("n"))
_ADVANCE = _ADVANCE.values(taken=bindparam("n"))


@dataclass
class Receipt:
    outbox: str
    number: int
    stored: bool = False


class Repeated(Exception):
    """This action, or a later one from its outbox, is stored already."""


_open: ContextVar[Receipt | None] = ContextVar("receipt", default=None)


@contextmanager
def signing(receipt: Receipt | None) -> Iterator[None]:
    """What is written in this block is the work of that receipt's action."""
    token = _open.set(receipt)
    try:
        yield
    finally:
        _open.reset(token)


def sign(connection: Connection) -> None:
    receipt = _open.get()
    if receipt is None or receipt.stored:
        return
    if not connection.execute(_ADVANCE, {"name": receipt.outbox, "n": receipt.number}).rowcount:
        if connection.scalar(TAKEN, {"name": receipt.outbox}) is not None:
            raise Repeated
        connection.execute(insert(receipts).values(outbox=receipt.outbox, taken=receipt.number))


def signed() -> None:
    """The transaction is on disk."""
    if receipt := _open.get():
        receipt.stored = True
