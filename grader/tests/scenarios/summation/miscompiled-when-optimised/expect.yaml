about: Right, but g++ 12.2 with plain -O2 drops the loop that fills the map.
score: 100
