/* The manual covers the program, and the folders keep their order. */
#include "support/suite.h"

#include "settings/setting.h"
#include "ui/keys/actions.h"

SHELL_SUITE(project);

static const struct keymap *const KEYMAPS[] = {&GROUND_KEYMAP, &FLIGHT_KEYMAP, &GALLERY_KEYMAP};

/* With roff's escapes for hyphens and zero-width spaces taken out. */
static const char *manual(void)
{
    return succeeds(shell("sed 's/\\\\-/-/g; s/\\\\&//g' '%s/man/fjell.1'", SOURCE_DIRECTORY)).out;
}

Test(project, the_manual_has_every_option_choice_and_key)
{
    const char *text = manual();
    char wanted[64];
    const struct setting *setting;
    for (int i = 0; (setting = setting_at(i)); i++) {
        snprintf(wanted, sizeof wanted, "Fl -%s%c", setting->name,
                 setting->placeholder ? ' ' : '\n');
        cr_expect_not_null(strstr(text, wanted), "--%s", setting->name);
        for (int choice = 0; setting->choice && setting->choice(choice); choice++)
            cr_expect_not_null(strstr(text, setting->choice(choice)), "--%s %s", setting->name,
                               setting->choice(choice));
    }
    struct binding binding;
    for (int mode = 0; mode < COUNT_OF(KEYMAPS); mode++) {
        for (int i = 0; keymap_binding(KEYMAPS[mode], i, &binding); i++) {
            snprintf(wanted, sizeof wanted, ".It Ic %s\n", binding.label);
            cr_expect_not_null(strstr(text, wanted), "key %s", binding.label);
        }
    }
}

Test(project, the_examples_in_the_manual_run)
{
    const char *examples = strstr(manual(), ".Sh EXAMPLES");
    file_write("examples", examples, strlen(examples));
    /* Those that start with fjell and need no other program or file, in order. */
    struct outcome outcome =
        succeeds(shell("sed -e ':a; /\\\\e$/{N; s/\\\\e\\n//; ba}' examples | grep '^fjell ' | "
                       "grep -v '|' >script;"
                       "FJELL_OPTS='--size 96' bash -e script >/dev/null && wc -l <script"));
    cr_assert_geq(strtol(outcome.out, NULL, 10), 5);
}

Test(project, a_folder_includes_only_those_below_it)
{
    static const char *const MAY_INCLUDE[][2] = {
        {"base", "base"},
        {"terrain", "base|terrain"},
        {"places", "base|terrain|places"},
        {"render", "base|terrain|places|render"},
        {"view", "base|terrain|places|render|view"},
        {"term", "base|term"},
        {"io", "base|terrain|places|render|io"},
        {"modules", "base|terrain|render|io|modules"},
        {"settings", "base|terrain|places|render|view|io|settings"},
        {"export", "base|terrain|places|render|view|io|settings|export"},
        {"ui", "base|terrain|places|render|view|term|io|settings|export|ui"},
    };
    for (int i = 0; i < COUNT_OF(MAY_INCLUDE); i++) {
        struct outcome outcome = shell("grep -r '#include \"' '%s/src/%s' | grep -vE '\"(%s)/'",
                                       SOURCE_DIRECTORY, MAY_INCLUDE[i][0], MAY_INCLUDE[i][1]);
        cr_expect(!*outcome.out && !*outcome.err, "%s%s", outcome.out, outcome.err);
    }
    cr_expect_str_empty(
        shell("cd '%s/src' && grep -rnE '\\b(exit|printf|puts|perror)\\(|[^/]stderr' "
              "--include='*.c' . | grep -v '^./cli/'",
              SOURCE_DIRECTORY)
            .out);
}

/* A module is a header and the source of the same name. */
Test(project, the_interface_has_no_cycle_of_modules)
{
    succeeds(shell("cd '%s/src' && grep -r '^#include \"' ./ui ./export ./cli | sed -E "
                   "'s|^./(.*)[.][ch]:.*\"(.*)[.]h\"|\\1 \\2|' | tsort",
                   SOURCE_DIRECTORY));
}

Test(project, a_world_is_opaque_and_no_folder_is_a_heap)
{
    cr_expect_str_empty(
        shell(
            "cd '%s/src' && grep -rl --include='*.[ch]' world_private.h . | grep -v '^./terrain/'",
            SOURCE_DIRECTORY)
            .out);
    struct outcome heaps =
        shell("find '%s/src' -name '*.c' | xargs dirname | sort | uniq -c | awk '$1 > 18'",
              SOURCE_DIRECTORY);
    cr_expect(!*heaps.out && !*heaps.err, "%s%s", heaps.out, heaps.err);
}

/* Every name that it uses and that the rest of the program defines, or that curses does. */
Test(project, the_core_library_knows_of_no_terminal)
{
    struct outcome outcome = succeeds(shell(
        "cd '%s' && nm -g --defined-only libterminal.a | awk '{print $3}' >\"$OLDPWD/names\" && "
        "grep -q terminal_open \"$OLDPWD/names\" && printf '%%s\\n' stdscr tigetstr tcgetattr "
        ">>\"$OLDPWD/names\" && "
        "nm -u libfjell.a | awk 'NF == 2 {print $2}' | { grep -Fxf \"$OLDPWD/names\" || true; }",
        BUILD_DIRECTORY));
    cr_expect_str_empty(outcome.out, "%s", outcome.out);
}

Test(project, in_each_mode_a_key_has_one_action)
{
    for (int mode = 0; mode < COUNT_OF(KEYMAPS); mode++) {
        int uses[INPUT_OTHER] = {0};
        struct binding binding;
        for (int i = 0; keymap_binding(KEYMAPS[mode], i, &binding); i++) {
            cr_expect(binding.act && binding.help && binding.keys[0], "%s", binding.label);
            for (int which = 0; which < BINDING_MAX_KEYS && binding.keys[which]; which++)
                cr_expect_eq(++uses[binding.keys[which]], 1, "%s", binding.label);
        }
    }
}

Test(project, each_group_of_settings_stands_together)
{
    for (int i = 1; setting_at(i); i++)
        cr_expect_geq(setting_at(i)->group, setting_at(i - 1)->group, "--%s", setting_at(i)->name);
}
