hmwk4: hmwk4.cc
	g++ hmwk4.cc -o hmwk4
