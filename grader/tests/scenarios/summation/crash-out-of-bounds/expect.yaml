about: Where it should return false, an unsigned index wraps round and reads far outside an array.
cases: crashed
says: ["puzzleSolver.cpp:33"]
rest_from: ../../../../../reference/specimens/summation/shared
