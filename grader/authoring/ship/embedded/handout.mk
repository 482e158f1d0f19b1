# Plain `make` grades too.
.DEFAULT_GOAL := test

# This runs as the Makefile is read, since later lines list what is in student/.
$(shell sh grader/make/start.sh >&2)
