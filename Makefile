# `make help` lists the targets. The rules are in grader/make/.

BUILD := build
SUBMISSION ?= student

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SUFFIXES:
MAKEFLAGS += --no-builtin-rules --no-print-directory
ifeq ($(MAKELEVEL)$(filter clean,$(MAKECMDGOALS)),0)
MAKEFLAGS += -j$(shell nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
endif

include grader/make/build.mk
include $(filter-out %/build.mk,$(wildcard grader/make/*.mk))

.PHONY: test unit clean help

# Passed through the environment, so that the shell never interprets them.
export SUBMISSION ASSIGNMENT CASE FAIL_UNDER FORMAT

test: $(BUILD)/puzzlegrade-student ## Grade student/. Takes SUBMISSION=, ASSIGNMENT=, CASE=, FAIL_UNDER=, FORMAT=
	@PUZZLEGRADE_FROM_MAKE=1 $< grade --cache $(BUILD)/cache $(CHOSEN_COMPILER) \
	    $${ASSIGNMENT:+--assignment "$$ASSIGNMENT"} $${CASE:+--case "$$CASE"} \
	    $${FAIL_UNDER:+--fail-under "$$FAIL_UNDER"} $${FORMAT:+--format "$$FORMAT"} -- "$$SUBMISSION"

unit: $(BUILD)/unit/tests ## Run your own tests in student/tests.cpp. They never affect the score
	@$<

# Every .cpp file beside the tests is linked, except another program's main file.
UNIT_SOURCES := $(filter-out student/main.cpp student/hmwk4.cpp,$(wildcard student/*.cpp))

$(BUILD)/unit/tests: $(UNIT_SOURCES:student/%.cpp=$(BUILD)/unit/%.o)
	@$(CXX) $^ -o $@

$(BUILD)/unit/%.o: student/%.cpp $(wildcard student/*.h student/*.hpp) $(BUILD)/flags | $(BUILD)/deps/doctest
	@$(call say,compiling $<)
	@$(CXX) -std=c++20 -g -Wall -isystem $(BUILD)/deps/include -c $< -o $@

clean: ## Remove all that was built
	rm -rf $(BUILD)

help: ## List these targets
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/\1|\2/p' $(filter Makefile %.mk,$(MAKEFILE_LIST)) | \
	    awk -F'|' '{ printf "make %-16s %s\n", $$1, $$2 }'
