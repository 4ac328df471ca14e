# The figures that show whether delve is deep. DEPTH=quick is a few runs on other seeds, to tune with.
DEPTH ?= full
DEPTH_FLAGS ?=

.PHONY: depth
depth: all
	PATH='$(abspath $(BUILD))/bin':"$$PATH" python3 -B tests/bench/depth.py --form $(DEPTH) --jobs $(JOBS) \
		--keep $(BUILD)/depth $(DEPTH_FLAGS)
