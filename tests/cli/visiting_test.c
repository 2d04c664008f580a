/* Places through the commands and the keys. */
#include "support/suite.h"

#include "support/explore.h"
#include "support/facts.h"

SHELL_SUITE(visiting);

/* A world, and its chief town. */
#define WORLD "--seed 12 "
#define CHIEF "Trikøyri"

static bool same_pixels(const char *a, const char *b)
{
    return shell("gdal_translate -q -of ENVI %s a.raw && gdal_translate -q -of ENVI %s b.raw && "
                 "cmp -s a.raw b.raw",
                 a, b)
               .status == 0;
}

Test(visiting, info_lists_them_in_the_locales_letters_or_as_json)
{
    cr_expect_not_null(
        strstr(succeeds(shell("LC_ALL=C.UTF-8 fjell info " WORLD)).out, CHIEF " at "));
    cr_expect_str_empty(shell("LC_ALL=C fjell info " WORLD "| LC_ALL=C grep '[^ -~]'").out);
#ifdef HAVE_JANSSON
    cr_expect_not_null(strstr(succeeds(shell("fjell info --json " WORLD)).out,
                              "{\"name\": \"Trik\\u00F8yri\", \"kind\": \"town\", \"x\": 151."));
#endif
}

Test(visiting, at_takes_a_name_in_any_case_and_names_one_that_is_not_there)
{
    succeeds(shell("export LC_ALL=C.UTF-8; fjell print " WORLD "--at " CHIEF
                   " >a && fjell print " WORLD "--at ' TRIKOY' | cmp - a && grep -qF '|HH|' a"));
    fails(shell("fjell export " WORLD "--at 'Atlantis\033[m'"), 2, "no place 'Atlantis");
    cr_expect_str_empty(shell("ls | grep png").out);
}

Test(visiting, a_map_has_them_only_on_request_and_opens_again_with_them)
{
    succeeds(shell("export FJELL_OPTS='" WORLD
                   "--resolution 200'; fjell export --map terrain -o usual.png &&"
                   "fjell export --map terrain --no-places -o none.png && fjell export --map "
                   "terrain --places -o with.png &&"
                   "fjell export with.png -o again.png"));
    cr_expect(same_pixels("usual.png", "none.png"));
    cr_expect_not(same_pixels("usual.png", "with.png"));
    cr_expect(same_pixels("with.png", "again.png"));
}

Test(visiting, a_file_has_only_its_summit_unless_more_is_asked_for)
{
    write_slope("a.asc", 0, 0, 30);
    struct outcome plain = facts_of("a.asc");
    cr_expect(strstr(plain.out, "Summit at 63,47") && !strstr(plain.out, "\nname "), "%s",
              plain.out);
    cr_expect_not_null(
        strstr(succeeds(shell("fjell print a.asc --at summit --view map")).out, "63,47"));
    cr_expect_not_null(strstr(facts_of("a.asc --places").out, "\nname "));
}

Test(visiting, keys_find_visit_hide_and_export_them)
{
    struct session session = explore_bare(WORLD "--resolution 300");
    cr_assert(session_shows(&session, "Brøsland") && session_shows(&session, CHIEF));
    press(&session, "N");
    cr_assert_not(session_shows(&session, CHIEF));
    press(&session, "N");
    press(&session, "/oyr");
    cr_assert(session_shows(&session, "> " CHIEF));
    press(&session, "q");
    cr_assert(session_shows(&session, "no such place"));
    press(&session, "\177\r");
    cr_assert(session_shows(&session, CHIEF ", the chief town") && session_shows(&session, "===="));
    press(&session, "E");
    press(&session, "nn");
    cr_assert(!session_shows(&session, CHIEF) && session_shows(&session, "===="));
    cr_assert_eq(session_quit(&session), 0);
    session_free(&session);
    cr_expect_not_null(strstr(succeeds(shell("fjell print ./*.png")).out, "Trikoyri"));
}
