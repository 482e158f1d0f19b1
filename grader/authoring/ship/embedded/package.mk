# Lets this package be unpacked over an older one. Sources that only the older one had are ignored, and a change
# to any source rebuilds the grader, whatever dates the files have.

override CPPFLAGS += -DPUZZLEGRADE_PACKAGE=0x@ID@
$(EMBEDDED) $(BUILD)/deps/core: $(BUILD)/flags

PACKAGE_SOURCES :=@SOURCES@
$(eval sources_of = $$(filter $$(PACKAGE_SOURCES),$(value sources_of)))
