"""The way out to a real yard: a plan to chalk, a tally of throws, and the model fitted to them."""
