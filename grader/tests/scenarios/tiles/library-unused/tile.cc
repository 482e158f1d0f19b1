#include "tile.h"

char partner(char letter) { return letter ^ 32; }
