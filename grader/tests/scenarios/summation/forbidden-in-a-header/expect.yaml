about: The call is in a template in the student's own header.
score: 50
rules: {forbidden: failed}
says: ["reorder.hpp"]
rest_from: ../../../../../reference/specimens/summation/shared
