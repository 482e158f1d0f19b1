about: "The call has no std:: before it, thanks to a using-declaration."
score: 50
rules: {forbidden: failed}
rest_from: ../../../../../reference/specimens/summation/shared
