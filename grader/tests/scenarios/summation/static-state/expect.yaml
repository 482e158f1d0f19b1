about: Never clears its static list of letters, so only the first call in a process is right.
score: 100
rest_from: ../../../../../reference/specimens/summation/shared
