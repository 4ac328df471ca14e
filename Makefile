# The Python package must state the version to be built on its own, so the programs take theirs from it.
VERSION := $(shell sed -n 's/^version = "\(.*\)"$$/\1/p' lib/python/pyproject.toml)

CFLAGS ?= -O2 -g
BUILD ?= build
PKG_CONFIG ?= pkg-config
HOST_CC ?= cc

# Not :=, for the libraries may be missing until `make deps` has run.
LIBRARY_CFLAGS = $(shell $(PKG_CONFIG) --cflags jansson libxxhash)
JANSSON_LIBS = $(shell $(PKG_CONFIG) --libs jansson)
CURSES_CFLAGS = -DNCURSES_WIDECHAR=1 $(filter-out -D_XOPEN_SOURCE% -D_DEFAULT_SOURCE,$(shell $(PKG_CONFIG) --cflags ncursesw))
CURSES_LIBS = $(shell $(PKG_CONFIG) --libs ncursesw)

WARNINGS = -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
DX_CFLAGS = -std=c17 -Ilib -Icmd -D_XOPEN_SOURCE=700 -D_FILE_OFFSET_BITS=64 \
	-DDX_VERSION='"$(VERSION)"' $(WARNINGS) $(LIBRARY_CFLAGS)
COMPILE = $(CC) $(DX_CFLAGS) $(CPPFLAGS) $(CFLAGS) $(PART_CFLAGS) -MMD -MP -c -o $@ $<
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^) $(filter %.a,$^) $(PROGRAM_LIBS) $(JANSSON_LIBS) -lbz2 $(LDLIBS)

# The first built-in game is the default, and each may extend those before it. A large one keeps its parts in a folder.
FIRST_RULES = lib/rules/classic.json lib/rules/expedition.json
RULES = $(FIRST_RULES) $(filter-out $(FIRST_RULES),$(sort $(wildcard lib/rules/*.json)))
RULES_PARTS = $(filter-out lib/rules/mods/%,$(wildcard lib/rules/*/*.json lib/rules/*/*/*.json))
MODS = $(patsubst lib/rules/mods/%,$(BUILD)/share/dx/rules/%,$(wildcard lib/rules/mods/*.json lib/rules/mods/*/*.json))
BATS_LIBRARY = $(BUILD)/lib/bats/dx/load.bash
LIB_SOURCES = $(sort $(wildcard lib/*/*.c lib/*/*/*.c))
CMD_SOURCES = $(sort $(wildcard cmd/*.c cmd/*/*.c cmd/*/*/*.c))
PROGRAMS = $(sort $(basename $(notdir $(wildcard cmd/dx-*))))
BINARIES = $(PROGRAMS:%=$(BUILD)/bin/%)
CATALOGS = $(patsubst lib/text/%.po,$(BUILD)/share/locale/%/LC_MESSAGES/dx.mo,$(wildcard lib/text/*.po))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(sort $(1)))
COMMON = $(call objects,cmd/cli.c) $(BUILD)/libdx.a

.PHONY: all deps play test test-programs goldens schemas lint typecheck fuzz clean FORCE
.DELETE_ON_ERROR:
.SECONDARY:
.SUFFIXES:

all: $(BINARIES) $(CATALOGS) $(MODS) $(BATS_LIBRARY)

play: all
	@$(BUILD)/bin/dx-play

clean:
	rm -rf $(BUILD)

# `make deps play` and `make deps test` install no more than they need.
GOALS = $(filter-out deps,$(MAKECMDGOALS))
NEEDS = $(GOALS) $(if $(filter coverage goldens bench signature,$(GOALS)),test) $(if $(filter typecheck signature,$(GOALS)),lint)
deps:
	@sh cmd/tools/deps.sh build $(if $(GOALS),$(filter test lint fuzz deb,$(NEEDS)),test lint)

# Every object depends on this, so other flags rebuild it, and `make -j deps all` installs first.
FLAGS_LINE = $(subst ','\'',$(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) $(LDLIBS) $(VERSION))
$(BUILD)/flags: FORCE | $(filter deps clean,$(MAKECMDGOALS))
	@mkdir -p $(@D)
	@echo '$(FLAGS_LINE)' | cmp -s - $@ || echo '$(FLAGS_LINE)' >$@

$(BUILD)/obj/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(COMPILE)

$(BUILD)/embed-rules: $(call objects,cmd/tools/embed_rules.c $(filter-out lib/text/% lib/env/% lib/store/% lib/session/% lib/bot/%,$(LIB_SOURCES)))
	$(LINK)

# It runs during the build, so a compiler for another processor leaves it to HOST_CC.
ifeq ($(if $(FOR_HOST),,$(filter-out $(shell uname -m)-%,$(shell $(CC) -dumpmachine 2>/dev/null))),)
EMBED_RULES = $(BUILD)/embed-rules
else
EMBED_RULES = $(BUILD)/host/embed-rules
$(EMBED_RULES): FORCE
	@$(MAKE) --no-print-directory FOR_HOST=yes BUILD=$(@D) CC='$(HOST_CC)' CPPFLAGS= CFLAGS= LDFLAGS= LDLIBS= PKG_CONFIG=pkg-config $@
endif

# The folder is there for the sake of a game that has been removed.
$(BUILD)/built_in_rules.c: $(EMBED_RULES) $(RULES) $(RULES_PARTS) lib/rules
	$< $(RULES) >$@

$(BUILD)/share/dx/rules/%: lib/rules/mods/%
	@mkdir -p $(@D)
	cp $< $@

$(BATS_LIBRARY): cmd/dx-test/bats_library.bash
	@mkdir -p $(@D)
	cp $< $@

$(BUILD)/built_in_rules.o: $(BUILD)/built_in_rules.c
	$(COMPILE)

# --fields checks its paths against the schema.
$(BUILD)/state_schema.c: schemas/state.schema.json $(BUILD)/flags
	{ printf '#include "fields.h"\nconst char *const STATE_SCHEMA_LINES[] = {\n' && \
		sed -e 's/["?\\]/\\&/g' -e 's/.*/"&",/' $< && echo '0};'; } >$@

$(BUILD)/state_schema.o: $(BUILD)/state_schema.c
	$(COMPILE)

$(BUILD)/libdx.a: $(call objects,$(LIB_SOURCES)) $(BUILD)/built_in_rules.o
	@rm -f $@
	$(AR) qcs $@ $^

$(BUILD)/share/locale/%/LC_MESSAGES/dx.mo: lib/text/%.po lib/text/abilities/%.po lib/text/programs/%.po $(BUILD)/flags
	@mkdir -p $(@D)
	msgcat --use-first -o $(@D)/dx.po $(filter %.po,$^)
	msgfmt --check-format -o $@ $(@D)/dx.po
	@rm $(@D)/dx.po

$(BUILD)/bin/dx-play: cmd/dx-play.sh $(BUILD)/flags
	@mkdir -p $(@D)
	sed -e 's/@VERSION@/$(VERSION)/' $< >$@.new
	chmod +x $@.new && mv $@.new $@

$(BUILD)/obj/cmd/dx-tui/%.o: DX_CFLAGS += $(CURSES_CFLAGS)
$(BUILD)/bin/dx-env: PROGRAM_LIBS = -pthread
$(BUILD)/bin/dx-env: $(call objects,cmd/setup.c)
$(BUILD)/bin/dx-tui: PROGRAM_LIBS = $(CURSES_LIBS)
$(BUILD)/bin/dx-sim: PROGRAM_LIBS = -pthread -lm
$(addprefix $(BUILD)/bin/,dx-gen dx-engine dx-sim dx-test dx-replay dx-save): $(call objects,cmd/setup.c)
$(BUILD)/bin/dx-sim $(BUILD)/bin/dx-tui: $(call objects,cmd/clock.c)
$(BUILD)/bin/dx-save $(BUILD)/bin/dx-records: $(call objects,cmd/filter.c)
$(BUILD)/bin/dx-test $(BUILD)/bin/dx-tui: $(call objects,cmd/process.c)
$(BUILD)/bin/dx-engine $(BUILD)/bin/dx-replay: $(call objects,cmd/fields.c) $(BUILD)/state_schema.o

# A program is cmd/NAME.c, or the folder cmd/NAME.
.SECONDEXPANSION:
$(filter-out %/dx-play,$(BINARIES)): $(BUILD)/bin/%: $$(call objects,$$(wildcard cmd/$$*.c cmd/$$*/*.c cmd/$$*/*/*.c)) $(COMMON)
	@mkdir -p $(@D)
	$(LINK)

include cmd/tools/ship.mk tests/checks.mk
include tests/depth.mk

$(BUILD)/describe: $(call objects,$(wildcard cmd/tools/describe*.c)) $(BUILD)/libdx.a
	$(LINK)

test-programs: $(BUILD)/unit/tell-rules
$(BUILD)/unit/tell-rules: $(call objects,tests/tools/tell_rules.c) $(BUILD)/libdx.a
	@mkdir -p $(@D)
	$(LINK)

# Rewrites the schemas, and the part of dx-rules(5), that come from the field tables.
schemas: $(BUILD)/describe
	for name in rules floor player save; do $< $$name >schemas/$$name.schema.json || exit; done
	$< manual <man/dx-rules.5 >$(BUILD)/dx-rules.5 && mv $(BUILD)/dx-rules.5 man/

-include $(wildcard $(BUILD)/*.d $(BUILD)/obj/*/*.d $(BUILD)/obj/*/*/*.d $(BUILD)/obj/*/*/*/*.d)
