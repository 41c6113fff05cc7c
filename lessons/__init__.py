"""The course: pages, lessons, tables and storage. docs/architecture.md is the map."""
