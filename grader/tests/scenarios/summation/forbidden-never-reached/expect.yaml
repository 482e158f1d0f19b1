about: A helper with external linkage calls std::next_permutation, but puzzleSolver never reaches it.
score: 100
