about: A recursive solver also calls std::prev_permutation.
score: 50
rules: {forbidden: failed}
says: ["prev_permutation"]
rest_from: ../../../../../reference/specimens/summation/shared
