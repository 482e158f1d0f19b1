about: The only recursion is inside std::set, which copies and frees its tree that way.
score: 50
rules: {recursion: failed}
rest_from: ../../../../../reference/specimens/summation/shared
