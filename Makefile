VERSION = 1.0.0

CFLAGS ?= -O2 -g
BUILD ?= build
PKG_CONFIG ?= pkg-config

# Not :=, for the libraries may be missing until `make deps` has run.
LIBRARY_CFLAGS = $(shell $(PKG_CONFIG) --cflags jansson libxxhash)
JANSSON_LIBS = $(shell $(PKG_CONFIG) --libs jansson)
CURSES_CFLAGS = -DNCURSES_WIDECHAR=1 $(filter-out -D_XOPEN_SOURCE% -D_DEFAULT_SOURCE,$(shell $(PKG_CONFIG) --cflags ncursesw))
CURSES_LIBS = $(shell $(PKG_CONFIG) --libs ncursesw)

WARNINGS = -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
DX_CFLAGS = -std=c17 -Ilib -Icmd -D_XOPEN_SOURCE=700 -D_FILE_OFFSET_BITS=64 \
	-DDX_VERSION='"$(VERSION)"' $(WARNINGS) $(LIBRARY_CFLAGS)
COMPILE = $(CC) $(DX_CFLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^) $(filter %.a,$^) $(PROGRAM_LIBS) $(JANSSON_LIBS) $(LDLIBS)

RULES = lib/rules/classic.json lib/rules/expedition.json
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

all: $(BINARIES) $(CATALOGS)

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

$(BUILD)/built_in_rules.c: $(RULES) cmd/tools/embed-rules.sh $(BUILD)/flags
	sh cmd/tools/embed-rules.sh $(RULES) >$@

$(BUILD)/built_in_rules.o: $(BUILD)/built_in_rules.c
	$(COMPILE)

$(BUILD)/libdx.a: $(call objects,$(LIB_SOURCES)) $(BUILD)/built_in_rules.o
	@rm -f $@
	$(AR) qcs $@ $^

$(BUILD)/share/locale/%/LC_MESSAGES/dx.mo: lib/text/%.po $(BUILD)/flags
	@mkdir -p $(@D)
	msgfmt --check-format -o $@ $<

$(BUILD)/bin/dx-play: cmd/dx-play.sh $(BUILD)/flags
	@mkdir -p $(@D)
	sed -e 's/@VERSION@/$(VERSION)/' -e 's/@RULES@/$(basename $(notdir $(RULES)))/' $< >$@.new
	chmod +x $@.new && mv $@.new $@

$(BUILD)/obj/cmd/dx-tui/%.o: DX_CFLAGS += $(CURSES_CFLAGS)
$(BUILD)/bin/dx-tui: PROGRAM_LIBS = $(CURSES_LIBS)
$(BUILD)/bin/dx-sim: PROGRAM_LIBS = -pthread -lm
$(addprefix $(BUILD)/bin/,dx-gen dx-engine dx-sim): $(call objects,cmd/setup.c)
$(BUILD)/bin/dx-sim $(BUILD)/bin/dx-tui: $(call objects,cmd/clock.c)
$(BUILD)/bin/dx-save $(BUILD)/bin/dx-records: $(call objects,cmd/filter.c)

# A program is cmd/NAME.c, or the folder cmd/NAME.
.SECONDEXPANSION:
$(filter-out %/dx-play,$(BINARIES)): $(BUILD)/bin/%: $$(call objects,$$(wildcard cmd/$$*.c cmd/$$*/*.c cmd/$$*/*/*.c)) $(COMMON)
	@mkdir -p $(@D)
	$(LINK)

include cmd/tools/ship.mk tests/checks.mk

$(BUILD)/describe: $(call objects,$(wildcard cmd/tools/describe*.c)) $(BUILD)/libdx.a
	$(LINK)

# Rewrites the schemas, and the part of dx-rules(5), that come from the field tables.
schemas: $(BUILD)/describe
	for name in rules floor player save; do $< $$name >schemas/$$name.schema.json || exit; done
	$< manual <man/dx-rules.5 >$(BUILD)/dx-rules.5 && mv $(BUILD)/dx-rules.5 man/

-include $(wildcard $(BUILD)/*.d $(BUILD)/obj/*/*.d $(BUILD)/obj/*/*/*.d $(BUILD)/obj/*/*/*/*.d)
