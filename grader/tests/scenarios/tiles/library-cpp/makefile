hmwk4: hmwk4.cc board.cpp board.h
	g++ hmwk4.cc board.cpp -o hmwk4
