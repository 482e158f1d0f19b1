hmwk4: hmwk4.cc
	no-such-compiler hmwk4.cc -o hmwk4
