/* Makes each of the shim's calls to the system fail in turn, once and then for good, as SQLite's tests do.
 * It is linked with --wrap for each function below. Arguments: "search" or "isolate", and a folder for the latter. */
#define _GNU_SOURCE
#include <cudnn_shim.h>
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static long calls, fails_at = -1, views, blocks, entries;
static bool for_good;
static const char *failed = "nothing";
static char loader_error[100];

static bool fails(const char *name, int code)
{
    long number = calls++;
    if (fails_at < 0 || number < fails_at || (number > fails_at && !for_good)) return false;
    if (number == fails_at) failed = name;
    if (name[0] == 'd') snprintf(loader_error, sizeof loader_error, "cannot open shared object file: %s", strerror(code));
    errno = code;
    return true;
}

#define WRAP(type, name, parameters, arguments, code, ...) WRAP_(type, name, parameters, arguments, code, __VA_ARGS__, (void)0, )
#define WRAP_(type, name, parameters, arguments, code, failure, count, ...) \
    type __real_##name parameters; \
    type __wrap_##name parameters \
    { \
        if (fails(#name, code)) return failure; \
        type result = __real_##name arguments; \
        return count, result; \
    }

WRAP(void *, malloc, (size_t size), (size), ENOMEM, NULL, blocks += !!result)
WRAP(void *, calloc, (size_t count, size_t size), (count, size), ENOMEM, NULL, blocks += !!result)
WRAP(char *, realpath, (const char *path, char *real), (path, real), ENOMEM, NULL, blocks += !!result)
WRAP(void *, mmap, (void *at, size_t size, int access, int flags, int file, off_t offset), (at, size, access, flags, file, offset),
     ENOMEM, MAP_FAILED, views++)
WRAP(int, stat, (const char *path, struct stat *status), (path, status), EIO, -1)
WRAP(int, lstat, (const char *path, struct stat *status), (path, status), ENOMEM, -1)
WRAP(int, fstat, (int file, struct stat *status), (file, status), EIO, -1)
WRAP(int, open, (const char *path, int flags), (path, flags), EMFILE, -1)
WRAP(DIR *, opendir, (const char *path), (path), ENFILE, NULL, entries = 0)
WRAP(ssize_t, readlink, (const char *path, char *text, size_t size), (path, text, size), ENOMEM, -1)
WRAP(ssize_t, write, (int file, const void *bytes, size_t size), (file, bytes, size), ENOSPC, -1)
WRAP(long, syscall, (long number, const char *name, int flags), (number, name, flags), EMFILE, -1)
WRAP(void *, dlopen, (const char *path, int flags), (path, flags), EMFILE, NULL)
WRAP(void *, dlmopen, (Lmid_t space, const char *path, int flags), (space, path, flags), ENOMEM, NULL)
WRAP(int, pthread_atfork, (void (*a)(void), void (*b)(void), void (*c)(void)), (a, b, c), ENOMEM, ENOMEM)
WRAP(int, pthread_key_create, (pthread_key_t *key, void (*end)(void *)), (key, end), EAGAIN, EAGAIN)
WRAP(int, pthread_setspecific, (pthread_key_t key, const void *value), (key, value), ENOMEM, ENOMEM)

/* The system's folders have thousands of entries, and one is like the next. */
struct dirent *__real_readdir(DIR *);
struct dirent *__wrap_readdir(DIR *listing) { return entries++ < 10 && fails("readdir", EIO) ? NULL : __real_readdir(listing); }

void __real_free(void *);
void __wrap_free(void *block) { blocks -= !!block, __real_free(block); }

int __real_munmap(void *, size_t);
int __wrap_munmap(void *place, size_t size) { return views--, __real_munmap(place, size); }

char *__real_dlerror(void);
char *__wrap_dlerror(void)
{
    static char told[sizeof loader_error];
    strcpy(told, loader_error);
    loader_error[0] = '\0';
    return told[0] ? told : __real_dlerror();
}

static int open_files(void)
{
    int count = 0;
    for (int file = 0; file < 64; file++) count += __real_fstat(file, &(struct stat){0}) == 0;
    return count;
}

static void count_problems(const cudnnShimInstall *install, void *count)
{
    *(int *)count += install->problem != NULL;
    for (size_t i = 0; i < install->part_count; i++) *(int *)count += install->parts[i].problem != NULL;
}

/* Each step gives true if it worked. Together they load the front, two parts and the engines. */
static bool step(int number, const char *isolated)
{
    int problems = 0;
    cudnnShimLibrary *library;
    switch (number) {
    case 0:
        if (!isolated) return cudnnShimAvailable();
        library = cudnnShimOpenWith(&(cudnnShimOptions){.path = isolated, .isolation = CUDNN_SHIM_ISOLATE_ALWAYS});
        return library && (cudnnShimUse(library), true);
    case 1: return cudnnCreateTensorDescriptor(NULL) == 0;
    case 2: return cudnnBackendFinalize(NULL) == 0;
    default:
        cudnnShimListInstalls(&(cudnnShimOptions){.path = cudnnShimPath()}, count_problems, &problems);
        if (problems) puts("a sound install was listed with a problem");
        return !cudnnShimLastError()[0];
    }
}

/* Prints a line: what failed, the blocks, open files and views held at the end, the install, and the reason if a call failed. */
static void trial(const char *isolated)
{
    char reason[400] = "";
    for (int number = 0; number < 4; number++) {
        if (step(number, isolated)) continue;
        snprintf(reason, sizeof reason, "%s", cudnnShimLastError()[0] ? cudnnShimLastError() : "no reason");
        fails_at = -1;
        if (!step(number, isolated)) printf("the next call failed too: %s\n", cudnnShimLastError());
    }
    fails_at = -1;
    reason[strcspn(reason, "\n")] = '\0';
    cudnnShimHasFunction("none"); /* So that every trial has room for a reason. */
    printf("%s\t%ld\t%d\t%ld\t%s\t%s\n", failed, blocks, open_files(), views, cudnnShimPath(), reason);
}

int main(int count, char **words)
{
    for (long number = 0;; number++) {
        int status;
        fflush(stdout);
        if (fork() == 0) {
            fails_at = number / 2, for_good = number % 2;
            trial(count > 2 ? words[2] : NULL);
            fflush(stdout);
            _exit(strcmp(failed, "nothing") == 0 ? 7 : 0);
        }
        wait(&status);
        if (status) return WIFEXITED(status) && WEXITSTATUS(status) == 7 ? 0 : (fprintf(stderr, "trial %ld died\n", number), 1);
    }
}
