"""A live class: joining, the teacher's desk, the projector, and keeping pupils together."""
