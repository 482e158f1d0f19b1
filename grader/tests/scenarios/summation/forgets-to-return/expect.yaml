about: A helper whose result is unused has no return, which works unoptimised and misbehaves at -O2.
score: 100
says: ["-O0"]
rest_from: ../../../../../reference/specimens/summation/shared
