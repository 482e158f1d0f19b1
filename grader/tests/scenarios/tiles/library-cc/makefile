hmwk4: hmwk4.cc board.cc board.h
	g++ hmwk4.cc board.cc -o hmwk4
