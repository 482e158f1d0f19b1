#include "board.h"

int main() { return Board{}.fill(0, 0) ? 0 : 1; }
