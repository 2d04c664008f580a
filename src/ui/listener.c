#include "ui/listener.h"

#include "base/clock.h"
#include "base/parallel.h"
#include "base/shared.h"

static const double HOP = 1.0 / 60, STALL = 0.3; /* seconds */

/* Shared with a thread that may be stuck in a read for ever, and so is never waited for. */
struct stream {
    pthread_mutex_t lock;
    struct sound sound;
    double heard; /* when */
    bool has_ended;
};

/* Publishes a sound, and says whether to go on. */
static bool publish(struct stream *stream, const struct sound *sound, bool has_ended)
{
    pthread_mutex_lock(&stream->lock);
    stream->sound = *sound;
    stream->heard = clock_now();
    has_ended = stream->has_ended |= has_ended;
    pthread_mutex_unlock(&stream->lock);
    return !has_ended;
}

static void *follow_stream(void *context)
{
    struct audio *audio = audio_open("-", &(struct error){0});
    struct sound sound = {0};
    double start = clock_now();
    for (int hop = 1; publish(context, &sound, !audio || !audio_listen(audio, hop * HOP, &sound));
         hop++) {
        /* A file that is piped in comes faster than it would play. */
        double early = start + hop * HOP - clock_now();
        if (early > 0)
            nanosleep(&(struct timespec){0, (long)(fmin(early, HOP * 2) * 1e9)}, NULL);
    }
    audio_close(audio);
    shared_release(context);
    return NULL;
}

bool listener_start(struct listener *listener, const char *path, double time, struct error *error)
{
    listener->start = clock_now() - time;
    if (strcmp(path, "-") != 0)
        return listener->is_playing = (listener->file = audio_open(path, error)) != NULL;
    if (!audio_is_supported(error) ||
        !(listener->stream = shared_create(sizeof *listener->stream, NULL, error)))
        return false;
    pthread_t thread;
    pthread_mutex_init(&listener->stream->lock, NULL);
    shared_retain(listener->stream);
    if (!parallel_spawn(&thread, follow_stream, listener->stream)) {
        shared_release(listener->stream);
        return error_no_memory(error);
    }
    pthread_detach(thread);
    return listener->is_playing = true;
}

void listener_hear(struct listener *listener, double now, struct sound *sound)
{
    struct stream *stream = listener->stream;
    if (listener->file)
        listener->is_playing =
            listener->is_playing && audio_listen(listener->file, now - listener->start, sound);
    if (!stream)
        return;
    pthread_mutex_lock(&stream->lock);
    *sound = now - stream->heard < STALL ? stream->sound : (struct sound){0};
    listener->is_playing = !stream->has_ended;
    pthread_mutex_unlock(&stream->lock);
}

void listener_free(struct listener *listener)
{
    audio_close(listener->file);
    if (listener->stream)
        publish(listener->stream, &(struct sound){0}, true);
    shared_release(listener->stream);
}
