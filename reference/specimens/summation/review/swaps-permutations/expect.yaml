about: Lists the permutations of the ten digits by recursive swapping, and tests each one.
rules: {recursion: review}
rest_from: ../../shared
