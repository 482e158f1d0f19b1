about: Keeps its used digits in a global, so that a second call finds some of them taken.
rest_from: ../../shared
