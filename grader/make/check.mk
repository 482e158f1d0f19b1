# The project's own tests. Each folder of grader/tests is one program, and they run side by side.

SUITES := $(filter-out support,$(patsubst grader/tests/%/,%,$(sort $(dir $(wildcard grader/tests/*/*_test.cpp)))))
TEST_OBJECTS := $(STAFF_OBJECTS) $(CORE_OBJECTS) $(SOLVER_OBJECTS) $(call objects_of,cli)

.PHONY: check check-layers $(SUITES:%=check-%)

check: check-layers $(SUITES:%=check-%) ## Run the project's own tests; check-NAME runs one folder of grader/tests
	@cat $(SUITES:%=$(BUILD)/tests/%.log) | awk '/test cases:/ { passed += $$6; failed += $$9 } \
	    END { print passed " passed, " failed " failed" }'

check-layers:
	@sh grader/make/layers.sh

$(SUITES:%=check-%): check-%: $(BUILD)/tests/% $(BUILD)/puzzlegrade
	@PUZZLEGRADE=$(abspath $(BUILD)/puzzlegrade) PUZZLEGRADE_TEST_CXX='$(lastword $(CXX))' \
	    $< --no-intro $(ARGS) > $<.log 2>&1 || { cat $<.log; exit 1; }
	@sed -n 's/^.doctest. \(test cases.*\)/$*: \1/p' $<.log

$(SUITES:%=$(BUILD)/tests/%): $(BUILD)/tests/%: $(TEST_OBJECTS) $(BUILD)/quick/tests/%.o $(BUILD)/quick/tests/support.o
	@mkdir -p $(@D)
	@$(LINK) $^ $(LIBRARIES) $(STAFF_LIBRARIES) -o $@

$(call objects_in,quick,tests/support $(SUITES:%=tests/%)): | $(STAFF_STAMP)
