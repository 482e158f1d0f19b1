about: std::next_permutation does the whole search, which breaks both rules.
score: 0
rules: {recursion: failed, forbidden: failed}
says: ["next_permutation", "puzzleSolver.cpp:22"]
rest_from: ../../../../../reference/specimens/summation/shared
