"""Classes, their pupils, and tables shared between devices."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_table(
        "sharers",
        sa.Column("token_hash", sa.String(64), nullable=False),
        _pointer("sharers", "learner_id", "learners"),
        sa.PrimaryKeyConstraint("token_hash", "learner_id", name="pk_sharers"),
    )
    op.create_table(
        "classes",
        sa.Column("id", sa.String(32), nullable=False),
        sa.Column("code", sa.String(16), nullable=False),
        sa.Column("key", sa.String(64), nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("plan", sa.JSON, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("used", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_classes"),
        sa.UniqueConstraint("code", name="uq_classes_code"),
        sa.UniqueConstraint("key", name="uq_classes_key"),
    )
    op.create_table(
        "teachers",
        sa.Column("token_hash", sa.String(64), nullable=False),
        _pointer("teachers", "class_id", "classes"),
        sa.PrimaryKeyConstraint("token_hash", "class_id", name="pk_teachers"),
    )
    op.create_table(
        "pupils",
        _pointer("pupils", "learner_id", "learners"),
        _pointer("pupils", "class_id", "classes"),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("name_key", sa.String(255), nullable=False),
        _pointer("pupils", "table_id", "tables", nullable=True, ondelete="SET NULL"),
        sa.Column("return_code", sa.String(16)),
        sa.Column("return_until", sa.Double),
        sa.Column("joined", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("learner_id", name="pk_pupils"),
        sa.UniqueConstraint("class_id", "name_key", name="uq_pupils_class_id"),
        sa.UniqueConstraint("return_code", name="uq_pupils_return_code"),
    )
    op.create_table(
        "shared",
        _pointer("shared", "table_id", "tables"),
        _pointer("shared", "class_id", "classes", nullable=True),
        sa.Column("helps", sa.Boolean, nullable=False),
        sa.Column("next_id", sa.String(32)),
        sa.PrimaryKeyConstraint("table_id", name="pk_shared"),
    )
    op.create_table(
        "places",
        _pointer("places", "table_id", "tables"),
        sa.Column("seat", sa.Integer, nullable=False),
        _pointer("places", "learner_id", "learners"),
        sa.PrimaryKeyConstraint("table_id", "seat", name="pk_places"),
        sa.UniqueConstraint("table_id", "learner_id", name="uq_places_table_id"),
    )
    op.create_index("ix_shared_class_id", "shared", ["class_id"])
    op.create_index("ix_places_learner_id", "places", ["learner_id"])


def _pointer(
    table: str, column: str, target: str, nullable: bool = False, ondelete: str = "CASCADE"
) -> sa.Column[str]:
    key = sa.ForeignKey(f"{target}.id", name=f"fk_{table}_{column}", ondelete=ondelete)
    return sa.Column(column, sa.String(32), key, nullable=nullable)
