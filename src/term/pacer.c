#include "term/pacer.h"

#include <math.h>
#include <stdint.h>
#include <string.h>

/* Seconds of output that may wait in a queue when a write begins, and when it ends. */
static const double QUEUE_BEFORE = 0.05, QUEUE_AFTER = 0.25;
/* What a remote link is taken to carry until it has been measured: 1 Mbit/s. */
static const double ASSUMED_RATE = 125000;
static const double LEAST_ALLOWANCE = 512;
/* An answer this late is taken to be lost. */
static const double PATIENCE = 5;

static double capped_rate(const struct pacer *pacer)
{
    bool is_unmeasured = pacer->rate == 0 && pacer->is_remote;
    return pacer->cap > 0 ? pacer->cap : is_unmeasured ? ASSUMED_RATE : (double)INFINITY;
}

static double bytes_on_the_way(const struct pacer *pacer)
{
    double bytes = 0;
    for (int i = 0; i < pacer->count; i++)
        bytes += pacer->unanswered[i].bytes;
    return bytes;
}

static bool is_link_full(const struct pacer *pacer)
{
    return pacer->rate > 0 &&
           (pacer->count == PACER_MAX_WRITES ||
            bytes_on_the_way(pacer) > pacer->rate * (pacer->round_trip + QUEUE_BEFORE));
}

double pacer_deadline(const struct pacer *pacer)
{
    return is_link_full(pacer) ? pacer->unanswered[pacer->count - 1].time + PATIENCE
                               : pacer->busy_until - QUEUE_BEFORE;
}

size_t pacer_allowance(struct pacer *pacer, double now)
{
    if (now < pacer_deadline(pacer))
        return 0;
    if (is_link_full(pacer)) {
        pacer->count = 0;
        pacer->rate = 0;
    }
    double bytes = capped_rate(pacer) * (QUEUE_AFTER - QUEUE_BEFORE);
    if (pacer->rate > 0)
        bytes =
            fmin(bytes, pacer->rate * (pacer->round_trip + QUEUE_AFTER) - bytes_on_the_way(pacer));
    return (size_t)fmin(fmax(bytes, LEAST_ALLOWANCE), INT32_MAX);
}

bool pacer_wrote(struct pacer *pacer, size_t bytes, double now)
{
    pacer->busy_until = fmax(pacer->busy_until, now) + (double)bytes / capped_rate(pacer);
    if (pacer->count == PACER_MAX_WRITES)
        return false;
    pacer->unanswered[pacer->count++] = (struct pacer_write){now, (double)bytes, pacer->delivered};
    return true;
}

void pacer_answered(struct pacer *pacer, double now)
{
    if (pacer->count == 0)
        return;
    struct pacer_write write = pacer->unanswered[0];
    memmove(pacer->unanswered, pacer->unanswered + 1, (size_t)--pacer->count * sizeof write);
    pacer->delivered += write.bytes;

    double taken = fmax(now - write.time, 1e-4);
    double rate = (pacer->delivered - write.delivered) / taken;
    if (pacer->rate == 0) {
        pacer->round_trip = taken;
        pacer->rate = ASSUMED_RATE;
        pacer->busy_until = pacer->cap > 0 ? pacer->busy_until : now;
    }
    pacer->round_trip = fmin(pacer->round_trip, taken);
    /* A small write shows only that the link is at least this fast. One that queued shows its
     * true rate. */
    bool queued = taken > pacer->round_trip + QUEUE_AFTER;
    pacer->rate = queued ? fmax(rate, pacer->rate / 2) : fmax(rate, pacer->rate);
}
