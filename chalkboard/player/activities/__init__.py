"""Activities that lessons of more than one game use. A lesson's own stay in its folder."""
