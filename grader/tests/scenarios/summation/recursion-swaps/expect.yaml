about: The recursion lists permutations with std::swap.
score: 100
rules: {recursion: review}
says: ["permute"]
rest_from: ../../../../../reference/specimens/summation/shared
