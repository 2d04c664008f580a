/* A libFuzzer harness for all that a terminal can send. See fjell-internals(7). */
#include "term/input.h"
#include "term/probe.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count);

enum { PAUSE = 0xfe, DECODED_KEY = 0xfd };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count)
{
    struct input input = {0};
    struct abilities abilities = {0};
    struct buffer questions = {0};
    struct event events[INPUT_MAX_EVENTS];
    double now = 1;
    for (size_t i = 0; i < count; i++) {
        now += bytes[i] == PAUSE;
        int found =
            bytes[i] == PAUSE
                ? input_expire(&input, now, events)
                : input_feed(&input, bytes[i] == DECODED_KEY ? INPUT_UP : bytes[i], now, events);
        for (int event = 0; event < found; event++) {
            assert(events[event].x >= 0 && events[event].y >= 0 &&
                   events[event].key <= INPUT_OTHER);
            if (events[event].type == EVENT_REPLY)
                probe_read(&abilities, events[event].reply, &questions);
        }
    }
    /* Whatever came before, keys work again after a wait. */
    input_expire(&input, now + 60, events);
    assert(input_feed(&input, 'q', now + 60, events) == 1 && events[0].key == 'q');
    buffer_free(&questions);
    return 0;
}
