about: Reads words with std::stoi, which throws above 2,147,483,647.
rest_from: ../../shared
