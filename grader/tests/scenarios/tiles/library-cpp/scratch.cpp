int unfinished() { return undeclared; }
