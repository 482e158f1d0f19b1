about: Where it should return false, it starts a recursion that has no base case.
cases: crashed
says: ["stack overflow", "puzzleSolver.cpp:24"]
rest_from: ../../../../../reference/specimens/summation/shared
