about: The entry file is Hmwk4.cc.
score: 100
