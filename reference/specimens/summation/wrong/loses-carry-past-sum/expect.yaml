about: Loses the carry out of addends that are both longer than the sum.
rest_from: ../../shared
