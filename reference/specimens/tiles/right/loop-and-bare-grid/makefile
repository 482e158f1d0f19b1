hmwk4: hmwk4.cc odometer.h
	g++ hmwk4.cc -o hmwk4
