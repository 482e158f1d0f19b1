CXXFLAGS = -std=c++17 -O2 -Wall -Wextra
OBJECTS = hmwk4.o tile.o board.o solver.o

hmwk4: $(OBJECTS)
	$(CXX) $(OBJECTS) -o $@

hmwk4.o solver.o: solver.h board.h tile.h
board.o: board.h tile.h
tile.o: tile.h

.PHONY: clean
clean:
	rm -f hmwk4 $(OBJECTS)
