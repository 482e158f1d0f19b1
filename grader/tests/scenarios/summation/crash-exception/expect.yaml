about: Throws where it should return false.
cases: crashed
says: ["runtime_error", "ran out of digits"]
rest_from: ../../../../../reference/specimens/summation/shared
