hmwk4: hmwk4.cc puzzle.cc puzzle.h
	g++ hmwk4.cc puzzle.cc -o hmwk4
