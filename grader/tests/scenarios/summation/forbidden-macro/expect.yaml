about: A macro pastes the name together, so that the source never spells it.
score: 50
rules: {forbidden: failed}
says: ["next_permutation"]
rest_from: ../../../../../reference/specimens/summation/shared
