# The students' program as a laptop builds it.

.PHONY: macos check-portable

ZIG ?= zig
MACOS := $(BUILD)/macos

# The libraries' headers are this machine's. Their code is left for a Mac to load, so this shows that the program
# compiles and links against macOS and libc++, and no more.
macos: $(BUILD)/deps/core ## Cross-compile the students' program for Apple silicon. Needs zig; takes ZIG=
	@rm -rf $(MACOS)/deps && mkdir -p $(MACOS)/deps/include $(MACOS)/deps/lib
	@for name in yaml-cpp nlohmann CLI sha2.h utf8cpp zlib.h zconf.h minizip pcre2.h; do \
	    for from in $(abspath $(BUILD))/deps/include /usr/include; do \
	        if [ -e $$from/$$name ]; then ln -s $$from/$$name $(MACOS)/deps/include; break; fi; \
	    done; \
	done
	@$(MAKE) BUILD=$(MACOS) SYSTEM=Darwin CXX='$(ZIG) c++ -target aarch64-macos' LIBRARIES= PRECOMPILE= \
	    LDFLAGS='-Wl,-undefined,dynamic_lookup' $(MACOS)/puzzlegrade-student
	@echo $(MACOS)/puzzlegrade-student

check-portable: $(BUILD)/tests/submissions $(BUILD)/puzzlegrade ## Grade the specimens with PORTABLE=1 too, and compare. Needs clang, libc++, lld, llvm
	@$(MAKE) PORTABLE=1 BUILD=$(BUILD)/portable $(BUILD)/portable/puzzlegrade-student
	@PUZZLEGRADE=$(abspath $(BUILD)/puzzlegrade) $< --test-suite=portable --no-skip
