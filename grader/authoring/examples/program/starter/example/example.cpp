#include <iostream>

// Read standard input to its end. Print the number of lines, and then the number of words.
int main() { std::cout << "This program is not written yet.\n"; }
