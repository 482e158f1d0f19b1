about: The files are in project/app, among a main.cpp, tests that do not build here, a stale object and __MACOSX.
score: 100
