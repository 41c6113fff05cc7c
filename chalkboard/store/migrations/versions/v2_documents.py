"""Documents that a learner keeps, such as the notes of a game at a real table."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    learner = sa.ForeignKey("learners.id", name="fk_documents_learner_id", ondelete="CASCADE")
    op.create_table(
        "documents",
        sa.Column("learner_id", sa.String(32), learner, nullable=False),
        sa.Column("name", sa.String(64), nullable=False),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("content", sa.JSON, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("learner_id", "name", name="pk_documents"),
    )
