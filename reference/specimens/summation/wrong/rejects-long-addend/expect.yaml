about: Gives up when an addend is longer than the sum.
rest_from: ../../shared
