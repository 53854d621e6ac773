/* First calls at the worst moments. The fake libraries' constructors call in_constructor(). */
#define _GNU_SOURCE
#include <cudnn_shim.h>
#include <dlfcn.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define REQUIRE(condition) \
    ((condition) ? (void)0 : (fprintf(stderr, "line %d: %s\n", __LINE__, cudnnShimLastError()), _exit(1)))

enum { THREADS = 64 };

static char **arguments;
static pthread_barrier_t start;
static sem_t constructing;
static atomic_bool stop;

static int scenario_is(const char *name) { return strcmp(arguments[1], name) == 0; }

static void *call(void *unused)
{
    REQUIRE(cudnnGetVersion() == 91200);
    return unused;
}

static void call_in_child(void)
{
    int status;
    pid_t child = fork();
    if (child == 0) {
        alarm(20);
        call(NULL);
        REQUIRE(cudnnGetCudartVersion() == 91200);
        _exit(0);
    }
    REQUIRE(waitpid(child, &status, 0) == child && status == 0);
}

void in_constructor(int is_cudnn)
{
    if (scenario_is("call-back")) {
        cudnnHandle_t handle;
        REQUIRE(cudnnCreate(&handle) == CUDNN_STATUS_NOT_INITIALIZED && strstr(cudnnShimLastError(), "constructor"));
        REQUIRE(!cudnnShimOpen(NULL));
    } else if (scenario_is("fork") || scenario_is("cancel")) {
        sem_post(&constructing);
        usleep(200000);
    } else if (scenario_is("other-constructor") && !is_cudnn) {
        /* By the time we call, the other thread is in the shim, waiting for the system loader's lock that we hold. */
        sem_post(&constructing);
        usleep(200000);
        call(NULL);
    }
}

static void *call_during_constructor(void *unused)
{
    sem_wait(&constructing);
    return call(unused);
}

static void *race(void *unused)
{
    pthread_barrier_wait(&start);
    REQUIRE(cudnnGetCudartVersion() == 91200 && cudnnGetVersion() == 91200);
    REQUIRE(cudnnGraphVersionCheck() == CUDNN_STATUS_NOT_SUPPORTED && strstr(cudnnShimLastError(), "GraphVersionCheck"));
    return unused;
}

static void *race_to_open(void *which)
{
    pthread_barrier_wait(&start);
    cudnnShimLibrary *library = cudnnShimOpen(*(char **)which);
    REQUIRE(library && cudnnShim_cudnnGetCudartVersion(library) == (size_t)cudnnShimLibraryVersion(library));
    return library;
}

/* Every fake gives BAD_PARAM in its own numbering, so a call that mixed two libraries would see another number. */
static void *keep_calling(void *unused)
{
    while (!stop) REQUIRE(cudnnGetCudartVersion() != 0 && cudnnDestroy(NULL) == CUDNN_STATUS_BAD_PARAM);
    return unused;
}

static void switch_while_calling(int count, char **paths)
{
    pthread_t threads[3];
    cudnnShimLibrary *libraries[8];
    for (int i = 0; i < count; i++) REQUIRE((libraries[i] = cudnnShimOpen(paths[i])));
    cudnnShimUse(libraries[0]);
    for (int i = 0; i < 3; i++) pthread_create(&threads[i], NULL, keep_calling, NULL);
    for (int i = 1; i < 20000; i++) {
        REQUIRE(cudnnShimUse(libraries[i % count]) == libraries[(i - 1) % count]);
        REQUIRE(cudnnGetCudartVersion() == (size_t)cudnnShimLibraryVersion(libraries[i % count]));
    }
    stop = 1;
    for (int i = 0; i < 3; i++) pthread_join(threads[i], NULL);
}

int main(int count, char **given)
{
    pthread_t threads[THREADS];
    void *results[THREADS];
    arguments = given;
    pthread_barrier_init(&start, NULL, THREADS);
    sem_init(&constructing, 0, 0);
    if (scenario_is("race") || scenario_is("race-to-open")) {
        for (int i = 0; i < THREADS; i++)
            pthread_create(&threads[i], NULL, count > 2 ? race_to_open : race, count > 2 ? &given[2 + i % (count - 2)] : NULL);
        for (int i = 0; i < THREADS; i++) pthread_join(threads[i], &results[i]);
        for (int i = 0; count > 2 && i < THREADS; i++) REQUIRE(results[i] == results[i % (count - 2)]);
    } else if (scenario_is("switch")) {
        switch_while_calling(count - 2, given + 2);
    } else if (scenario_is("fork")) {
        pthread_create(&threads[0], NULL, call, NULL);
        sem_wait(&constructing);
        call_in_child();
        pthread_join(threads[0], NULL);
    } else if (scenario_is("cancel")) {
        pthread_create(&threads[0], NULL, call, NULL);
        sem_wait(&constructing);
        pthread_cancel(threads[0]);
        pthread_join(threads[0], &results[0]);
        REQUIRE(results[0] != PTHREAD_CANCELED); /* It was not torn out of the load. */
        call(NULL);
    } else if (scenario_is("other-constructor")) {
        pthread_create(&threads[0], NULL, call_during_constructor, NULL);
        REQUIRE(dlopen(given[2], RTLD_NOW));
        pthread_join(threads[0], NULL);
    } else {
        call(NULL);
    }
    puts("done");
    return 0;
}
