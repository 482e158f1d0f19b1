# The project's own tests. Each folder of grader/tests is one program, and they run side by side.

SUITES := $(filter-out support,$(patsubst grader/tests/%/,%,$(sort $(dir $(wildcard grader/tests/*/*_test.cpp)))))
TEST_OBJECTS := $(call objects_of,tests/support) $(STAFF_OBJECTS) $(CORE_OBJECTS) $(BUILD)/obj/reference.o \
    $(BUILD)/obj/cli/oracle.o $(BUILD)/obj/cli.o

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

$(SUITES:%=$(BUILD)/tests/%): $(BUILD)/tests/%: $(BUILD)/obj/tests/%.o $(TEST_OBJECTS)
	@mkdir -p $(@D)
	@$(LINK) $^ $(LIBRARIES) $(STAFF_LIBRARIES) -o $@

$(call objects_of,tests/support $(SUITES:%=tests/%)): | $(BUILD)/deps/doctest $(STAFF_STAMP)
$(call objects_of,tests/support $(SUITES:%=tests/%)): private UNIT_FLAGS = -Og
