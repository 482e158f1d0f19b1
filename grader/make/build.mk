# Builds the two programs. Each folder is compiled as one unit, with the standard headers precompiled, which
# is several times quicker on a first `make test` than file by file. Names in a folder's anonymous
# namespaces must therefore differ.

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion
OPTIMIZE ?= -O1
INCLUDES := -Igrader -I$(BUILD)/embedded -isystem $(BUILD)/deps/include
COMPILE = $(CXX) -std=c++20 -pthread $(OPTIMIZE) $(WARNINGS) $(INCLUDES) $(CPPFLAGS) $(CXXFLAGS)
LIBRARIES := -lyaml-cpp -lmd -lminizip -lz -lpcre2-8

ifeq ($(shell uname),Linux)
LIBRARIES += -lseccomp
# Libraries that were unpacked rather than installed are found beside the program, here or installed.
RPATH := -Wl,--disable-new-dtags,-rpath,'$$ORIGIN/deps/lib:$$ORIGIN/../deps/lib:$$ORIGIN/../lib/puzzlegrade'
else
LIBRARIES += -liconv
endif
LINK = $(CXX) -pthread $(CXXFLAGS) $(LDFLAGS) -L$(BUILD)/deps/lib $(RPATH)

# A compiler that the user names for the build also compiles the submission.
CHOSEN_COMPILER := $(if $(filter command,$(origin CXX)),--compiler '$(lastword $(CXX))')

say = mkdir -p $(@D) && echo '  $(1)' >&2

# The sources of a unit: its folder's, and for `puzzles` each puzzle's too.
sources_of = $(sort $(wildcard grader/$(1)/*.cpp $(if $(filter puzzles,$(1)),grader/puzzles/*/*.cpp)))
objects_of = $(foreach unit,$(1),$(if $(call sources_of,$(unit)),$(BUILD)/obj/$(unit).o))

CORE_UNITS := util compile rules grading puzzles course sandbox report
STAFF_UNITS := $(patsubst grader/%/,%,$(filter-out %/embedded/, \
    $(foreach folder,lateness batch similarity review authoring,$(wildcard grader/$(folder)/ grader/$(folder)/*/))))
STAFF_COMMANDS := cli/batch cli/lateness cli/authoring
REFERENCE := $(if $(wildcard grader/cli/oracle), \
    $(wildcard reference/puzzleSolver.cpp reference/tile.cc reference/board.cc reference/solver.cc))

CORE_OBJECTS := $(call objects_of,$(CORE_UNITS)) $(BUILD)/obj/source_id.o
ORACLE_OBJECTS := $(if $(strip $(REFERENCE)),$(call objects_of,cli/oracle) $(BUILD)/obj/reference.o)
STAFF_OBJECTS := $(call objects_of,$(STAFF_UNITS))
CLI_OBJECTS := $(call objects_of,cli/main cli)
STAFF_LIBRARIES := $(if $(STAFF_UNITS),-larchive -lcctz -lcpp-httplib)
STAFF_STAMP := $(if $(STAFF_LIBRARIES),$(BUILD)/deps/staff)

# The linker keeps the first copy of each inline function, so the unit that is not optimised goes last.
in_link_order = $(filter-out %/cli/main.o,$(1)) $(BUILD)/obj/cli/main.o

$(BUILD)/puzzlegrade-student: $(CLI_OBJECTS) $(CORE_OBJECTS) $(ORACLE_OBJECTS)
	@$(LINK) $(call in_link_order,$^) $(LIBRARIES) -o $@

$(BUILD)/puzzlegrade: $(CLI_OBJECTS) $(STAFF_OBJECTS) $(CORE_OBJECTS) $(ORACLE_OBJECTS) \
        $(call objects_of,$(STAFF_COMMANDS))
	@$(LINK) $(call in_link_order,$^) $(LIBRARIES) $(STAFF_LIBRARIES) -o $@

$(STAFF_OBJECTS) $(call objects_of,$(STAFF_COMMANDS)): | $(STAFF_STAMP)

# Libraries: the system's where present, otherwise unpacked under build/deps.
$(BUILD)/deps/core $(BUILD)/deps/doctest $(BUILD)/deps/staff: grader/make/libraries.sh
	@CXX='$(CXX) $(CPPFLAGS) $(LDFLAGS)' sh $< $(@F) $(@D)
	@touch $@
$(BUILD)/deps/doctest: | $(BUILD)/deps/core
$(BUILD)/deps/staff: | $(BUILD)/deps/doctest

# A file in an `embedded` folder becomes a string literal: #include "its/path.inc".
EMBEDDED := $(patsubst grader/%,$(BUILD)/embedded/%.inc,$(wildcard grader/*/embedded/* grader/*/*/embedded/*))
$(BUILD)/embedded/%.inc: grader/%
	@mkdir -p $(@D)
	@{ printf 'R"pg_embedded('; cat $<; printf ')pg_embedded"\n'; } > $@

# Writes $(1) to the target only if that changes it, so that nothing is rebuilt needlessly.
define update
$(if $(and $(findstring <$(strip $(1))>,<$(strip $(file <$@))>),$(wildcard $@)),,$(shell mkdir -p $(@D))$(file >$@,$(1)))
endef
define newline


endef

.PHONY: FORCE
$(BUILD)/flags: FORCE
	$(call update,$(COMPILE) $(LINK))

.PRECIOUS: $(BUILD)/units/%.cpp $(BUILD)/embedded/%.inc
include_lines = $(foreach source,$(1),$(HASH)include "$(source)"$(newline))
HASH := \#
$(BUILD)/units/%.cpp: FORCE
	$(call update,$(call include_lines,$(patsubst grader/%,%,$(call sources_of,$*))))

$(BUILD)/standard.hpp.gch: grader/make/standard.hpp $(BUILD)/flags
	@echo 'Building the grader. This is needed only once.' >&2
	@cp $< $(BUILD)/standard.hpp
	@$(COMPILE) -x c++-header $(BUILD)/standard.hpp -o $@

# A unit with an optimisation level of its own must do without the precompiled header: g++ can crash on the
# mix, and clang++ refuses it.
STANDARD = $(if $(filter -O%,$(UNIT_FLAGS)),,-include $(BUILD)/standard.hpp)

$(BUILD)/obj/%.o: $(BUILD)/units/%.cpp $(BUILD)/standard.hpp.gch $(BUILD)/deps/core | $(EMBEDDED)
	@$(call say,compiling $*)
	@$(COMPILE) $(STANDARD) $(UNIT_FLAGS) -MMD -MP -c $< -o $@

$(BUILD)/obj/cli/oracle.o: private UNIT_FLAGS = -iquote .
# It runs once, and CLI11 takes long to optimise. Clang refuses a header that was precompiled otherwise.
$(BUILD)/obj/cli/main.o: private UNIT_FLAGS = $(if $(findstring clang,$(shell $(CXX) --version)),,-O0)

$(BUILD)/obj/reference.o: $(REFERENCE) $(wildcard reference/*.h reference/*.hpp) $(BUILD)/flags
	@$(call say,compiling reference)
	@$(COMPILE) -O2 $(addprefix -include ,$(REFERENCE)) -x c++ -c /dev/null -o $@

GRADING_SOURCES := $(sort $(foreach unit,$(filter-out report,$(CORE_UNITS)), \
    $(wildcard grader/$(unit)/*.?pp grader/$(unit)/*/*.?pp grader/$(unit)/*/*/*.?pp)))
$(BUILD)/obj/source_id.o: $(GRADING_SOURCES) $(BUILD)/flags
	@mkdir -p $(@D)
	@id=$$(cat $(GRADING_SOURCES) | { sha256sum 2>/dev/null || shasum -a 256; } | cut -c1-16) && \
	    echo "namespace pg::inline grading { extern const char* const source_id = \"$$id\"; }" | $(CXX) -std=c++20 -x c++ -c - -o $@

-include $(wildcard $(BUILD)/obj/*.d $(BUILD)/obj/*/*.d $(BUILD)/obj/*/*/*.d)
