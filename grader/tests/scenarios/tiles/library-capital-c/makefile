hmwk4: hmwk4.cc board.C board.h
	g++ hmwk4.cc board.C -o hmwk4
