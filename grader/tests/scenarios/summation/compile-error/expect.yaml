about: Uses a name that is never declared.
status: compile_error
says: ["puzzleSolver.cpp:31", "attempts"]
rest_from: ../../../../../reference/specimens/summation/shared
