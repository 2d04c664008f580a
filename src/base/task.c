#include "base/task.h"

#include "base/scalar.h"

void task_begin_step(struct task *task, float share)
{
    task->from = task->to;
    task->to = mix(task->from, 1, share);
    task->done = task->from;
}

bool task_advance(struct task *task, float share)
{
    task->done = mix(task->from, task->to, share);
    return !task->cancelled || error_fail(&task->error, "cancelled");
}
