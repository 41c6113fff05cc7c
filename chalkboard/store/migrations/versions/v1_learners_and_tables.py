"""Learners, their progress and their games."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "learners",
        sa.Column("id", sa.String(32), nullable=False),
        sa.Column("code", sa.String(16), nullable=False),
        sa.Column("settings", sa.JSON, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_learners"),
        sa.UniqueConstraint("code", name="uq_learners_code"),
    )
    op.create_table(
        "devices",
        sa.Column("token_hash", sa.String(64), nullable=False),
        _owner("devices"),
        sa.PrimaryKeyConstraint("token_hash", name="pk_devices"),
    )
    op.create_table(
        "steps",
        _owner("steps"),
        sa.Column("lesson", sa.String(16), nullable=False),
        sa.Column("step", sa.String(64), nullable=False),
        sa.Column("done", sa.Boolean, nullable=False),
        sa.Column("activities", sa.JSON, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("learner_id", "lesson", "step", name="pk_steps"),
    )
    op.create_table(
        "answers",
        _owner("answers"),
        sa.Column("lesson", sa.String(16), nullable=False),
        sa.Column("question", sa.String(128), nullable=False),
        sa.Column("attempt", sa.Integer, nullable=False),
        sa.Column("given", sa.Text, nullable=False),
        sa.Column("verdict", sa.String(16), nullable=False),
        sa.Column("mistake", sa.String(64)),
        sa.Column("created", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("learner_id", "lesson", "question", "attempt", name="pk_answers"),
    )
    op.create_table(
        "tables",
        sa.Column("id", sa.String(32), nullable=False),
        _owner("tables"),
        sa.Column("game", sa.String(16), nullable=False),
        sa.Column("link", sa.String(255), nullable=False),
        sa.Column("header", sa.Text, nullable=False),
        sa.Column("seats", sa.JSON, nullable=False),
        sa.Column("notes", sa.JSON, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("ply", sa.Integer, nullable=False),
        sa.Column("result", sa.String(64), nullable=False),
        sa.Column("finished", sa.Boolean, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_tables"),
    )
    table = sa.ForeignKey("tables.id", name="fk_moves_table_id", ondelete="CASCADE")
    op.create_table(
        "moves",
        sa.Column("table_id", sa.String(32), table, nullable=False),
        sa.Column("ply", sa.Integer, nullable=False),
        sa.Column("entry", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("table_id", "ply", name="pk_moves"),
    )
    op.create_index("ix_devices_learner_id", "devices", ["learner_id"])
    op.create_index("ix_tables_learner_id", "tables", ["learner_id"])


def _owner(table: str) -> sa.Column[str]:
    learner = sa.ForeignKey("learners.id", name=f"fk_{table}_learner_id", ondelete="CASCADE")
    return sa.Column("learner_id", sa.String(32), learner, nullable=False)
