# Whole classes: the demo, and the checks that need more than a compiler or take minutes.

PYTHON ?= /usr/bin/python3
CLASS_CHECK = PUZZLEGRADE=$(abspath $(BUILD)/puzzlegrade) PYTHONDONTWRITEBYTECODE=1

.PHONY: demo check-browser check-slurm check-scale

demo: $(BUILD)/puzzlegrade ## Grade a class made from the specimens, and print where its report is
	@sh grader/tests/class/demo.sh $(BUILD)/demo
	@$< batch $(BUILD)/demo/submissions --out $(BUILD)/demo/results --gradebook $(BUILD)/demo/export.csv \
	    --cache $(BUILD)/cache --no-sandbox $(CHOSEN_COMPILER)
	@printf '\nOpen %s\n' '$(abspath $(BUILD)/demo/results/index.html)'

check-browser: $(BUILD)/puzzlegrade ## Use the report of 500 students in Chromium. Needs chromium-driver, python3-selenium
	@$(CLASS_CHECK) $(PYTHON) grader/tests/class/browser.py

check-slurm: $(BUILD)/puzzlegrade ## Run the job array on a private Slurm. Needs root, slurmctld, slurmd, slurm-client, munge
	@$(CLASS_CHECK) unshare --net sh grader/tests/class/slurm.sh

check-scale: $(BUILD)/puzzlegrade ## Compare time and memory for 200 and 2,000 different submissions. Needs python3
	@$(CLASS_CHECK) $(PYTHON) grader/tests/class/scale.py $(ARGS)
