about: Uses std::vector without including it.
score: 100
says: ["<vector>"]
