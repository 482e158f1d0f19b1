# Installing, and the source tarball. Only the full project has this file; a handout does not.

PREFIX ?= /usr/local
VERSION := $(shell sed -n 's/.* version = "\(.*\)";/\1/p' grader/util/version.hpp)
PROJECT_FILES := Makefile config.yaml .devcontainer docs grader reference testcases

.PHONY: install uninstall dist check-dist

# Passed through the environment, so that the shell never interprets them.
export PREFIX DESTDIR

install: $(BUILD)/puzzlegrade ## Install under PREFIX= (/usr/local), staged in DESTDIR= if that is given
	@sh grader/make/install.sh install $(BUILD) $(PROJECT_FILES)

uninstall: ## Remove what `make install` put under PREFIX=
	@sh grader/make/install.sh uninstall

dist: ## Write the source to build/puzzlegrade-VERSION.tar.gz
	@rm -rf $(BUILD)/dist && mkdir -p $(BUILD)/dist/puzzlegrade-$(VERSION)
	@cp -R $(PROJECT_FILES) $(wildcard student README.md LICENSE* .clang-format .clang-tidy .gitignore) \
	    $(BUILD)/dist/puzzlegrade-$(VERSION)
	@tar -C $(BUILD)/dist --owner=0 --group=0 --numeric-owner -czf $(BUILD)/puzzlegrade-$(VERSION).tar.gz \
	    puzzlegrade-$(VERSION)
	@rm -rf $(BUILD)/dist
	@echo $(BUILD)/puzzlegrade-$(VERSION).tar.gz

check-dist: dist ## From the tarball, build and install the program, then build and run a Gradescope zip. Takes minutes
	@CXX='$(CXX)' sh grader/tests/ship/from_tarball.sh $(BUILD)/puzzlegrade-$(VERSION).tar.gz
