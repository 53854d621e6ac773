/* Asks for each function named on a thread with a painted stack, and prints how many it has and the bytes it used.
 * A small stack would show less: a large frame can jump over its guard page unnoticed. */
#define _GNU_SOURCE
#include <cudnn_shim.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

static _Alignas(4096) char stack[1 << 20];
static int found;

static void *first_calls(void *names)
{
    for (char **name = names; *name; name++) found += cudnnShimHasFunction(*name);
    return NULL;
}

int main(int count, char **words)
{
    pthread_attr_t painted;
    pthread_t thread;
    memset(stack, 'x', sizeof stack);
    if (count < 2 || pthread_attr_init(&painted) || pthread_attr_setstack(&painted, stack, sizeof stack) ||
        pthread_create(&thread, &painted, first_calls, words + 1) || pthread_join(thread, NULL))
        return 1;
    return printf("%d %zu", found, sizeof stack - strspn(stack, "x")) < 0;
}
