#include <iostream>
#include <string>

int main() {
    int lines = 0;
    int words = 0;
    for (std::string line; std::getline(std::cin, line); ++lines) {
        ++words;
        for (const char c : line) words += c == ' ' ? 1 : 0;
    }
    std::cout << lines << ' ' << words << '\n';
}
