# config.h is included first everywhere, because it sets the feature macros.
AM_CPPFLAGS = -include src/config.h -I$(srcdir)/src $(NCURSES_CFLAGS) $(STB_CFLAGS:-I%=-isystem %) \
	$(DEFLATE_CFLAGS) $(PNG_CFLAGS)

# A seed gives the same bits everywhere only if no multiply and add are fused. The other two flags
# change no value, and let square roots and floors be vectorised.
AM_CFLAGS = -std=c11 -pthread -ffp-contract=off -fno-math-errno -fno-trapping-math -Wall -Wextra

LDADD = libfjell.a $(NCURSES_LIBS) $(DEFLATE_LIBS) $(PNG_LIBS)

bin_PROGRAMS = fjell
fjell_SOURCES = src/main.c

noinst_LIBRARIES = libfjell.a
include $(srcdir)/src/sources.am
