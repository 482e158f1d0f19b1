#pragma once

#include <string>

extern std::string words[3], letters;
extern unsigned digit[128];

bool assign(std::size_t next, unsigned used);
