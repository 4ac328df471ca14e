# Installing and packaging. The Makefile includes this.

.PHONY: install uninstall dist deb

PREFIX ?= /usr/local
# Quoted wherever it is used, for it may hold spaces. The programs find their translations from their own place.
TO = $(DESTDIR)$(PREFIX)
SHELLS = bash zsh fish

$(SHELLS:%=$(BUILD)/completions/%): $(BUILD)/completions/%: cmd/tools/completions.sh cmd/tools/completion.bash $(BINARIES)
	@mkdir -p $(@D)
	sh $< $* $(BINARIES) >$@

# A page is NAME.SECTION, or NAME.LANGUAGE.SECTION. This takes those parts as words.
man-place = share/man/$(if $(word 3,$(1)),$(word 2,$(1))/)man$(lastword $(1))/$(firstword $(1)).$(lastword $(1))

# One SOURCE:DESTINATION for each file, so that install and uninstall cannot disagree.
MANIFEST = $(foreach program,$(PROGRAMS),$(BUILD)/bin/$(program):bin/$(program) \
		$(BUILD)/completions/bash:share/bash-completion/completions/$(program) \
		$(BUILD)/completions/fish:share/fish/vendor_completions.d/$(program).fish) \
	$(BUILD)/completions/zsh:share/zsh/$(ZSH_FOLDER)/_dx \
	$(foreach page,$(wildcard man/*),$(page):$(call man-place,$(subst ., ,$(notdir $(page))))) \
	$(foreach schema,$(wildcard schemas/*),$(schema):share/dx/$(schema)) \
	$(foreach file,$(RULES) $(RULES_PARTS),$(file):share/dx/$(file:lib/%=%)) \
	$(foreach folder,$(PYTHON_FOLDER),$(foreach file,$(PYTHON_PACKAGE),$(file):$(file:lib/python/%=$(folder)/%))) \
	lib/python/train.py:share/dx/examples/train.py \
	$(foreach file,$(CATALOGS) $(MODS) $(BATS_LIBRARY),$(file):$(file:$(BUILD)/%=%))
ZSH_FOLDER ?= site-functions

PYTHON_PACKAGE = $(wildcard lib/python/dungeon_explorer/*.py) lib/python/dungeon_explorer/py.typed
DEBIAN_PYTHON_FOLDER = lib/python3/dist-packages
# Where under the prefix python3 looks for packages, if it looks there at all.
PYTHON_FOLDER ?= $(or $(shell python3 cmd/tools/python_folder.py "$(PREFIX)" 2>/dev/null),$(DEBIAN_PYTHON_FOLDER))

install: all $(SHELLS:%=$(BUILD)/completions/%)
	@umask 022; for pair in $(MANIFEST); do \
		place="$(TO)/$${pair#*:}"; \
		case $${pair#*:} in bin/*) mode=755 ;; *) mode=644 ;; esac; \
		mkdir -p "$${place%/*}" && install -m $$mode "$${pair%%:*}" "$$place" || exit; \
	done

uninstall:
	@for pair in $(MANIFEST); do rm -f "$(TO)/$${pair#*:}" || exit; done
	@rm -rf "$(TO)/$(PYTHON_FOLDER)/dungeon_explorer"
	@rmdir "$(TO)/lib/bats/dx" "$(TO)/share/dx/examples" "$(TO)/share/dx/schemas" "$(TO)/share/dx/rules"/*/*/ "$(TO)/share/dx/rules"/*/ "$(TO)/share/dx/rules" "$(TO)/share/dx" 2>/dev/null || true

# Order, owners, modes and dates are fixed, so the same files give the same bytes. It needs GNU tar.
dist:
	@mkdir -p $(BUILD)
	tar --create --format=gnu --sort=name --owner=0 --group=0 --numeric-owner --mode=u+w,go-w,a+rX --mtime=@1798156800 \
		--exclude=__pycache__ --transform='s,^,dx-$(VERSION)/,' --file=$(BUILD)/dx-$(VERSION).tar \
		.ci .clang-format .clang-tidy .flake8 .gitignore Makefile README.md cmd lib man schemas tests
	gzip -9nf $(BUILD)/dx-$(VERSION).tar

deb: all
	rm -rf $(BUILD)/deb
	$(MAKE) install DESTDIR='$(abspath $(BUILD))/deb/root' PREFIX=/usr ZSH_FOLDER=vendor-completions \
		PYTHON_FOLDER=$(DEBIAN_PYTHON_FOLDER)
	sh cmd/tools/deb.sh $(BUILD)/deb $(VERSION)

# The README's picture. PICTURE is a seed and a kit.
PICTURE ?= 5 ranger
.PHONY: picture
picture: all
	PATH='$(abspath $(BUILD))/bin':"$$PATH" sh cmd/tools/picture.sh $(PICTURE) >$(BUILD)/picture.svg
	mv $(BUILD)/picture.svg cmd/dx-tui/picture.svg
