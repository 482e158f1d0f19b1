# Tests the supplied cases with mutants of right solvers. docs/suite.md describes the method.

.PHONY: check-mutants

check-mutants: $(BUILD)/puzzlegrade ## Fail if a wrong mutant of a right solver passes every case. Needs python3; takes ARGS=
	@PUZZLEGRADE=$(abspath $<) python3 -B grader/tests/mutation/mutants.py --work $(BUILD)/mutants $(ARGS)
