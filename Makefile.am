# config.h is included first everywhere, because it sets the feature macros.
AM_CPPFLAGS = -include src/config.h -I$(srcdir)/src $(NCURSES_CFLAGS) $(STB_CFLAGS:-I%=-isystem %) \
	$(DEFLATE_CFLAGS) $(ISAL_CFLAGS) $(PNG_CFLAGS) $(LIBARCHIVE_CFLAGS) $(SOUND_CFLAGS) \
	$(JANSSON_CFLAGS) \
	-DINSTALLED_MODULES='"$(moduledir)"'

# A seed gives the same bits everywhere only if no multiply and add are fused. The other two flags
# change no value, and let square roots and floors be vectorised.
AM_CFLAGS = -std=c11 -pthread -ffp-contract=off -fno-math-errno -fno-trapping-math -Wall -Wextra

CORE_LIBS = libfjell.a $(DEFLATE_LIBS) $(ISAL_LIBS) $(PNG_LIBS) $(LIBARCHIVE_LIBS) $(SOUND_LIBS)
LDADD = libterminal.a $(CORE_LIBS) $(NCURSES_LIBS) $(JANSSON_LIBS)

bin_PROGRAMS = fjell
fjell_SOURCES = src/main.c

# libfjell.a makes, draws and exports worlds, and knows of no terminal. libterminal.a is the rest.
noinst_LIBRARIES = libfjell.a libterminal.a
include $(srcdir)/src/sources.am

# A module is a shared object that fjell loads on first use. Automake builds it as a program.
moduledir = $(pkglibdir)
module_PROGRAMS = modules/cairo.so
modules_cairo_so_SOURCES = $(CAIRO_MODULE_SOURCES)
modules_cairo_so_CFLAGS = $(AM_CFLAGS) $(CAIRO_CFLAGS:-I%=-isystem %) -fPIC -fvisibility=hidden
modules_cairo_so_LDFLAGS = -shared
modules_cairo_so_LDADD = $(CAIRO_LIBS)
if HAVE_GDAL
module_PROGRAMS += modules/gdal.so
endif
modules_gdal_so_SOURCES = $(GDAL_MODULE_SOURCES) src/base/error.c src/terrain/placement.c
modules_gdal_so_CFLAGS = $(AM_CFLAGS) $(GDAL_CFLAGS:-I%=-isystem %) -fPIC -fvisibility=hidden
modules_gdal_so_LDFLAGS = -shared
modules_gdal_so_LDADD = $(GDAL_LIBS)

dist_man_MANS = man/fjell.1 man/fjell-internals.7
EXTRA_DIST = README.md bootstrap man/pictures tests/golden tests/stored

# Completion comes from the program itself, so a cross build goes without.
if NATIVE
bashdir = $(datadir)/bash-completion/completions
zshdir = $(datadir)/zsh/site-functions
fishdir = $(datadir)/fish/vendor_completions.d
bash_DATA = completion/fjell
zsh_DATA = completion/_fjell
fish_DATA = completion/fjell.fish

completion/fjell: shell = bash
completion/_fjell: shell = zsh
completion/fjell.fish: shell = fish
$(bash_DATA) $(zsh_DATA) $(fish_DATA): fjell$(EXEEXT)
	$(AM_V_GEN)$(MKDIR_P) completion && FJELL_OPTS= ./fjell --completion $(shell) >$@
endif

EXTRA_LIBRARIES = libsupport.a
EXTRA_PROGRAMS = tests/run tests/faulty/fjell tests/bench/run tests/fuzz/input tests/fuzz/files
CLEANFILES = $(EXTRA_LIBRARIES) $(EXTRA_PROGRAMS) $(bash_DATA) $(zsh_DATA) $(fish_DATA)
include $(srcdir)/tests/sources.am

TEST_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/tests $(CHECK_CFLAGS) \
	-DBUILD_DIRECTORY='"$(abs_builddir)"' -DSOURCE_DIRECTORY='"$(abs_srcdir)"'
libsupport_a_CPPFLAGS = $(TEST_CPPFLAGS)
tests_run_CPPFLAGS = $(TEST_CPPFLAGS)
tests_run_LDADD = libsupport.a $(LDADD) $(CHECK_LIBS) -lutil
tests_bench_run_CPPFLAGS = $(TEST_CPPFLAGS)
tests_bench_run_LDADD = $(tests_run_LDADD) $(STB_LIBS)

# A program finds its modules beside it.
MODULE_LINKS = tests/modules tests/bench/modules
EXTRA_tests_run_DEPENDENCIES = tests/modules
EXTRA_tests_bench_run_DEPENDENCIES = tests/bench/modules
CLEANFILES += $(MODULE_LINKS)
$(MODULE_LINKS): | modules/cairo.so$(EXEEXT)
	$(AM_V_GEN)$(MKDIR_P) $(@D) && ln -s '$(abs_builddir)/modules' $@

tests_faulty_fjell_SOURCES = src/main.c tests/faulty/faults.c tests/faulty/faults.h
tests_faulty_fjell_CPPFLAGS = $(TEST_CPPFLAGS)
tests_faulty_fjell_LDFLAGS = -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=posix_memalign \
	-Wl,--wrap=strdup,--wrap=fdopen,--wrap=fwrite,--wrap=fputs,--wrap=fsync,--wrap=rename

tests_fuzz_input_SOURCES = tests/fuzz/input_fuzz.c
tests_fuzz_input_LDFLAGS = -fsanitize=fuzzer
tests_fuzz_files_SOURCES = tests/fuzz/files_fuzz.c
tests_fuzz_files_LDFLAGS = -fsanitize=fuzzer
fuzzers: tests/fuzz/input$(EXEEXT) tests/fuzz/files$(EXEEXT)

# Not TESTS=, which would hide Criterion's count in a log.
if CAN_TEST
check-local: all tests/run$(EXEEXT) tests/faulty/fjell$(EXEEXT)
	tests/run $(TEST_FLAGS)

golden: all tests/run$(EXEEXT)
	RENEW_GOLDEN=1 tests/run --filter 'golden/*'

bench: all tests/bench/run$(EXEEXT)
	tests/bench/run $(BENCH)
else
check-local golden bench:
	@echo 'This needs Criterion and libvterm. Install them and configure again.' >&2; exit 1
endif

.PHONY: bench fuzzers golden
