about: A helper with external linkage calls std::next_permutation, but puzzleSolver never reaches it.
score: 100
rest_from: ../../../../../reference/specimens/summation/shared
