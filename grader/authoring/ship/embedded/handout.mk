# Plain `make` grades too.
.DEFAULT_GOAL := test

# This runs as the Makefile is read, since later lines depend on it. It says "yes" if the ready program runs here.
READY := $(shell sh grader/make/start.sh '$(BUILD)' '$(PORTABLE)')
