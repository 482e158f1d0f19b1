hmwk4: hmwk4.cc board.h
	g++ hmwk4.cc -o hmwk4
