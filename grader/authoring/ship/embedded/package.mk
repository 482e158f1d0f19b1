# Lets this package be unpacked over an older one. Sources that only the older one had are ignored, and a change
# to any source rebuilds the grader, whatever dates the files have.
override CPPFLAGS += -DPUZZLEGRADE_PACKAGE=0x@ID@
WITH_LATENESS := @LATENESS@
PACKAGE_SOURCES :=@SOURCES@
