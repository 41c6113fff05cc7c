"""The teacher's kit on paper. `kit.py` lists the documents, and `typeset.py` makes a PDF of one."""
