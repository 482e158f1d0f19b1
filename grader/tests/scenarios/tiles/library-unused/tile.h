#pragma once

char partner(char letter);
