about: Answers rightly, but with std::stack.
score: 50
rules: {forbidden: failed}
rest_from: ../../../../project0
