hmwk4: hmwk4.cc Grid.cpp Grid.hpp
	g++ hmwk4.cc Grid.cpp Grid.hpp -o hmwk4
