about: A recursive solver also calls std::ranges::next_permutation, which is an object and not a function.
score: 50
rules: {forbidden: failed}
says: ["next_permutation"]
rest_from: ../../../../../reference/specimens/summation/shared
