about: The recursion is in search.cpp, which must be linked, beside a broken file that must not.
score: 100
rest_from: ../../../../../reference/specimens/summation/shared
