about: Each instantiation of one template calls the next, so no single function is entered twice.
score: 100
rest_from: ../../../../../reference/specimens/summation/shared
