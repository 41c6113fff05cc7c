"""How far each browser's numbered actions have been stored."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.create_table(
        "receipts",
        sa.Column("outbox", sa.String(64), nullable=False),
        sa.Column("taken", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("outbox", name="pk_receipts"),
    )
