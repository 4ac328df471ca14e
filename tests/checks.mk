# The targets that check the code. The Makefile includes this.

JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
# A check that is asked for alone uses every processor. Several might depend on their order.
CHECKS = test coverage compat sample-coverage lint typecheck signature signature-cross fuzz
ifeq ($(MAKELEVEL) $(words $(GOALS)) $(filter-out $(CHECKS),$(GOALS)),0 1 )
MAKEFLAGS += -j$(JOBS)
endif

BATS_JOBS = $(if $(filter-out 1,$(JOBS)),--jobs $(JOBS) --no-parallelize-within-files)
SANITIZERS = -fsanitize=address,undefined -fno-sanitize-recover=all
UNIT_TESTS = $(patsubst tests/unit/%.c,$(BUILD)/unit/%,$(wildcard tests/unit/test_*.c))
TUI_OBJECTS = $(call objects,$(filter-out $(addprefix %/,main.c dump.c screen.c plain.c terminal.c console.c) cmd/dx-tui/menu/%,$(filter cmd/dx-tui/%,$(CMD_SOURCES))))
BATS = DX_BUILD='$(abspath $(BUILD))' bats
NEEDS += $(if $(filter compat sample-coverage,$(GOALS)),test)

$(BUILD)/unit/%: $(BUILD)/obj/tests/unit/%.o $(call objects,tests/unit/support.c) $(BUILD)/libdx.a
	@mkdir -p $(@D)
	$(LINK) -lcmocka

$(BUILD)/properties: $(call objects,$(wildcard tests/properties/*.c)) $(BUILD)/libdx.a
	$(LINK)

test-programs: all $(UNIT_TESTS) $(BUILD)/properties $(BUILD)/describe

# Under the sanitizers, these would take longer to optimise than they do to run.
$(addprefix $(BUILD)/obj/,cmd/% lib/bot/planner/% lib/store/% lib/text/% lib/wire/rules_%): PART_CFLAGS = $(COLD_CFLAGS)

sanitized: | $(filter deps,$(MAKECMDGOALS))
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/sanitize CFLAGS='-O1 -g1 $(SANITIZERS)' COLD_CFLAGS=-O0 \
		all $(BUILD)/sanitize/properties

# TESTS=tests/combat.bats runs one file.
TESTS ?= tests
test: test-programs sanitized
	$(BATS) $(BATS_JOBS) $(TESTS)

# _exit would lose the counts.
COVERAGE_CFLAGS = -O1 -fno-inline --coverage -D_exit=exit

# gcov's counters are globals, so the tests of the code's shape are left out.
coverage: sanitized
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/coverage CC=gcc CFLAGS='$(COVERAGE_CFLAGS)' test-programs
	@ln -sfn ../sanitize $(BUILD)/coverage/sanitize
	find $(BUILD)/coverage/obj -name '*.gcda' -exec rm {} +
	DX_BUILD='$(abspath $(BUILD))/coverage' bats $(BATS_JOBS) $(filter-out tests/project.bats,$(wildcard tests/*.bats))
	python3 tests/tools/coverage.py $(BUILD)/coverage/obj lib 90

RELEASE_1_COMMIT = 296487a
RELEASE_1 ?= $(BUILD)/release-1
RELEASE_1_BIN = $(RELEASE_1)/build/bin

# It is optimised as its own Makefile would, whatever this build's flags are.
$(RELEASE_1)/built: | $(filter deps,$(MAKECMDGOALS))
	@git cat-file -e '$(RELEASE_1_COMMIT)^{commit}' 2>/dev/null || { \
		echo 'Release 1 is built from commit $(RELEASE_1_COMMIT), which is not here: use a git clone with its whole history.' >&2; exit 1; }
	rm -rf $(@D) && mkdir -p $(@D)
	git archive $(RELEASE_1_COMMIT) | tar -x -C $(@D)
	$(MAKE) --no-print-directory -C $(@D) BUILD=build CFLAGS=-O2 all
	@touch $@

# What release 1 prints is recorded once, and again when the cases change.
$(RELEASE_1)/cases-%/fields: $(RELEASE_1)/built $(addprefix tests/compat/,record.py random_rules.py arena.py wanderer.py dice.py)
	rm -rf $(@D)
	python3 -B tests/compat/record.py $(RELEASE_1_BIN) $* $(@D) $(JOBS)

# COMPAT=short is about a tenth of it.
COMPAT ?= full
compat: all $(RELEASE_1)/cases-$(COMPAT)/fields
	python3 -B tests/compat/check.py $(BUILD)/bin $(RELEASE_1)/cases-$(COMPAT) $(JOBS)

# $(call replay-samples,TREE,BUILD FOLDER,REVISION FLAG,LEAST PERCENT)
define replay-samples
	+@$(MAKE) --no-print-directory -C $(1) BUILD=$(2) CC=gcc CFLAGS='$(COVERAGE_CFLAGS)' $(2)/bin/dx-engine $(2)/bin/dx-replay
	cd $(1) && find $(2)/obj -name '*.gcda' -exec rm {} +
	DX_BUILD=$$(cd $(1) && cd $(2) && pwd) DX_SAMPLE_REVISION='$(3)' bats --filter 'play as' tests/samples.bats
	cd $(1) && python3 '$(CURDIR)/tests/tools/coverage.py' $(2)/obj lib/play $(4)
endef

# The samples must run most of release 1's lib/play. Today's also has mechanisms that their rules cannot name.
sample-coverage: $(RELEASE_1)/built
	@echo 'Release 1:'
	$(call replay-samples,$(RELEASE_1),coverage,,90)
	@echo 'This tree:'
	$(call replay-samples,.,$(BUILD)/coverage,--revision 1,0)

goldens: all
	$(BUILD)/bin/dx-test --bless tests/golden
	sh tests/tools/signature.sh $(BUILD)/bin >tests/signature

$(BUILD)/measure: $(call objects,tests/bench/measure.c)
	$(LINK)

# BENCH='sim gen' runs only those parts.
bench: all $(BUILD)/measure $(if $(filter release_1 chasers,$(or $(BENCH),release_1)),$(RELEASE_1)/built)
	RELEASE_1_BIN='$(abspath $(RELEASE_1_BIN))' PATH='$(abspath $(BUILD))/bin:$(abspath $(BUILD))':"$$PATH" python3 tests/bench/bench.py $(BENCH)

C_FILES = $(sort $(LIB_SOURCES) $(CMD_SOURCES) $(wildcard tests/*/*.c))
SHELL_FILES = $(wildcard .ci/run cmd/*.sh cmd/*/*.sh cmd/*/*.bash tests/*.bats tests/*.bash tests/*/*.sh)
PYTHON_FILES = $(sort $(shell find cmd lib tests -name '*.py'))
TIDY_TARGETS = $(C_FILES:%=tidy/%)

.PHONY: compat coverage sample-coverage signature signature-cross bench sanitized lint-shell lint-rest $(TIDY_TARGETS)
$(TIDY_TARGETS): tidy/%: | $(filter deps,$(MAKECMDGOALS))
	@clang-tidy --quiet $* -- $(DX_CFLAGS) $(CURSES_CFLAGS) -Xclang -analyzer-config -Xclang max-nodes=20000 2>/dev/null

lint: lint-shell lint-rest $(TIDY_TARGETS)

lint-shell: | $(filter deps,$(MAKECMDGOALS))
	shellcheck -x $(SHELL_FILES)

lint-rest: | $(filter deps,$(MAKECMDGOALS))
	clang-format --dry-run --Werror $(C_FILES) $(wildcard lib/*/*.h lib/*/*/*.h cmd/*.h cmd/*/*.h cmd/*/*/*.h tests/*/*.h)
	mandoc -T lint -W warning man/*
	flake8 $(PYTHON_FILES)

# The main build serves, if it is the one that is wanted.
ifeq ($(CC) $(CFLAGS),gcc -O2 -Werror)
GCC_BUILD = $(BUILD)
else
GCC_BUILD = $(BUILD)/gcc
endif

# gcc finds some faults only as it optimises, and clang finds all before. The signature uses both builds again.
typecheck: | $(filter deps,$(MAKECMDGOALS))
	$(MAKE) BUILD=$(GCC_BUILD) CC=gcc CFLAGS='-O2 -Werror' all $(GCC_BUILD)/describe
	$(MAKE) BUILD=$(BUILD)/clang-O0 CC=clang CFLAGS='-O0 -Werror' all $(BUILD)/clang-O0/describe
	mypy --strict --config-file lib/python/pyproject.toml --cache-dir $(BUILD)/mypy $(filter cmd/% lib/% tests/compat/% tests/bench/depth.py,$(PYTHON_FILES))

# $(call same-game,BUILD FOLDER,MAKE FLAGS,RUNNER)
define same-game
	+@$(MAKE) --no-print-directory BUILD=$(1) $(2) $(addprefix $(1)/bin/,dx-gen dx-engine dx-sim)
	@sh tests/tools/same_everywhere.sh $(BUILD)/bin $(1)/bin $(3)
endef

signature: all
	$(call same-game,$(GCC_BUILD),CC=gcc CFLAGS='-O2 -Werror')
	$(call same-game,$(BUILD)/clang,CC=clang CFLAGS='-O2 -Werror')
	$(call same-game,$(BUILD)/gcc-O0,CC=gcc CFLAGS='-O0 -Werror')
	$(call same-game,$(BUILD)/clang-O0,CC=clang CFLAGS='-O0 -Werror')

signature-cross: all
	$(call same-game,$(BUILD)/arm64,CC=aarch64-linux-gnu-gcc LDFLAGS=-static,qemu-aarch64)
	$(call same-game,$(BUILD)/armhf,CC=arm-linux-gnueabihf-gcc LDFLAGS=-static,qemu-arm)

FUZZ_TARGETS ?= commands floor rules save journal pack state
FUZZ_FLAGS ?= -max_total_time=600

$(BUILD)/fuzzers/state: $(TUI_OBJECTS)
$(BUILD)/fuzzers/%: $(BUILD)/obj/tests/fuzz/%.o $(call objects,tests/fuzz/support.c) $(BUILD)/libdx.a
	@mkdir -p $(@D)
	$(LINK) -fsanitize=fuzzer

fuzz: all $(BUILD)/properties
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/fuzz CC=clang CFLAGS='-O1 -g1 $(SANITIZERS) -fsanitize=fuzzer-no-link' \
		$(FUZZ_TARGETS:%=$(BUILD)/fuzz/fuzzers/%)
	PATH='$(abspath $(BUILD))/bin':"$$PATH" sh tests/fuzz/run.sh $(BUILD)/fuzz '$(abspath $(BUILD))/properties' '$(FUZZ_TARGETS)' $(FUZZ_FLAGS)
