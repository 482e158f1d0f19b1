about: The makefile is named Makefile, and would fail if it were run.
score: 100
