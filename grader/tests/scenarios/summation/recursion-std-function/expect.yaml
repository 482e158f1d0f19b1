about: A lambda calls itself through std::function.
score: 100
