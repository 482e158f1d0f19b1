about: "Argument-dependent lookup finds the function, with no std:: and no using."
score: 50
rules: {forbidden: failed}
rest_from: ../../../../../reference/specimens/summation/shared
