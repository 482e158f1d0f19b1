#include <iostream>
#include <sstream>
#include <string>

int main() {
    int lines = 0;
    int words = 0;
    for (std::string line; std::getline(std::cin, line); ++lines) {
        std::istringstream rest(line);
        for (std::string word; rest >> word;) ++words;
    }
    std::cout << lines << ' ' << words << '\n';
}
