AC_PREREQ([2.69])
AC_INIT([fjell], [1.0])
AC_CONFIG_SRCDIR([src/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([src/config.h])
AM_INIT_AUTOMAKE([foreign subdir-objects -Wall -Wno-portability])
AM_SILENT_RULES([yes])

: "${CFLAGS=-g -O3}"
: "${ARFLAGS=cr}"
AC_SUBST([ARFLAGS])
AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
AM_PROG_AR
AC_PROG_RANLIB

AC_SEARCH_LIBS([sqrt], [m])
AC_SEARCH_LIBS([dlopen], [dl])
AC_SEARCH_LIBS([iconv_open], [iconv])
AC_CHECK_HEADERS([sys/random.h wordexp.h])

# Some systems have the wide library under the plain name. On the BSDs and macOS, its _XOPEN_SOURCE
# would hide the rest of the C library, and NCURSES_WIDECHAR does all that it is there for.
PKG_CHECK_MODULES([NCURSES], [ncursesw], [], [PKG_CHECK_MODULES([NCURSES], [ncurses >= 6])])
NCURSES_CFLAGS="$(echo "$NCURSES_CFLAGS" | sed 's/-D_XOPEN_SOURCE[[^ ]]*//g') -DNCURSES_WIDECHAR=1"

# Only Debian and a few others ship stb.pc. The program needs nothing but the header.
PKG_CHECK_MODULES([STB], [stb], [], [
  AC_CHECK_HEADER([stb_image_write.h], [], [
    for directory in "$prefix/include" /usr/include /usr/local/include /usr/pkg/include \
        /opt/homebrew/include /opt/local/include; do
      for place in "$directory/stb" "$directory"; do
        test -z "$STB_CFLAGS" && test -f "$place/stb_image_write.h" && STB_CFLAGS=-I$place
      done
    done
    test -n "$STB_CFLAGS" ||
      AC_MSG_ERROR([stb_image_write.h is missing; install stb, or give CPPFLAGS=-IDIRECTORY])])
  AC_CHECK_LIB([stb], [stb_perlin_noise3], [STB_LIBS=-lstb])])
PKG_CHECK_MODULES([DEFLATE], [libdeflate])
PKG_CHECK_MODULES([PNG], [libpng])
PKG_CHECK_MODULES([CAIRO], [cairo-pdf >= 1.16 pangocairo >= 1.44])

# FJELL_OPTIONAL(NAME, VARIABLE, MODULES, PURPOSE): used if found, unless --without-NAME.
AC_DEFUN([FJELL_OPTIONAL], [
  AC_ARG_WITH([$1], [AS_HELP_STRING([--without-$1], [leave out $4])])
  AS_IF([test "$with_$1" != no], [
    PKG_CHECK_MODULES([$2], [$3], [AC_DEFINE([HAVE_$2], [1], [Define to support $4.])],
      [AS_IF([test "$with_$1" = yes], [AC_MSG_ERROR([--with-$1 needs $3])])])])])
FJELL_OPTIONAL([gdal], [GDAL], [gdal >= 3.4], [GeoTIFF, coordinate systems and most other formats])
AM_CONDITIONAL([HAVE_GDAL], [test -n "$GDAL_LIBS"])
FJELL_OPTIONAL([jansson], [JANSSON], [jansson >= 2.8], [JSON output])
FJELL_OPTIONAL([isal], [ISAL], [libisal], [faster PNG compression])
FJELL_OPTIONAL([archive], [LIBARCHIVE], [libarchive], [gzip and zip input])
FJELL_OPTIONAL([sound], [SOUND], [sndfile kissfft-float], [--audio])

PKG_CHECK_MODULES([CHECK], [criterion vterm], [can_test=yes], [can_test=no])
AM_CONDITIONAL([CAN_TEST], [test "$can_test" = yes])
AM_CONDITIONAL([NATIVE], [test "$cross_compiling" != yes])

# Choosing vector code at run time needs ifunc, which musl, macOS and ThreadSanitizer lack.
AC_CACHE_CHECK([whether target_clones works], [fjell_cv_target_clones], [
  AC_RUN_IFELSE([AC_LANG_SOURCE([[
    __attribute__((target_clones("avx512f", "avx2", "default")))
    static int less_one(int n) { return n - 1; }
    int main(int argc, char **argv) { (void)argv; return less_one(argc); }
  ]])], [fjell_cv_target_clones=yes], [fjell_cv_target_clones=no], [fjell_cv_target_clones=no])])
AS_IF([test "$fjell_cv_target_clones" = yes],
  [AC_DEFINE([HAVE_TARGET_CLONES], [1], [Define if target_clones works.])])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
