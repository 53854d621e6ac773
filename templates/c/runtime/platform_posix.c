/* The platform layer on Linux and other POSIX systems. */
#ifndef _WIN32

#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/auxv.h>
#endif

static bool platform_variable(const char *name, char value[SHIM_PATH_SIZE])
{
#ifdef __linux__
    bool privileged = getauxval(AT_SECURE) != 0;
#else
    bool privileged = getuid() != geteuid() || getgid() != getegid();
#endif
    const char *found = privileged ? NULL : getenv(name);
    if (!found || !*found) return false;
    text_print(value, SHIM_PATH_SIZE, "%s", found);
    return true;
}

static bool platform_is_absolute(const char *path) { return path[0] == '/'; }

static bool platform_real_path(const char *path, char real[SHIM_PATH_SIZE])
{
    char *found = realpath(path, NULL);
    bool whole = found && text_print(real, SHIM_PATH_SIZE, "%s", found);
    free(found);
    return whole;
}

static entry_kind platform_stat(const char *path, file_identity *identity)
{
    struct stat status;
    if (stat(path, &status) != 0) return lstat(path, &status) == 0 ? ENTRY_DANGLING : ENTRY_ABSENT;
    if (identity) *identity = (file_identity){(uint64_t)status.st_dev, (uint64_t)status.st_ino};
    return S_ISREG(status.st_mode) ? ENTRY_FILE : S_ISDIR(status.st_mode) ? ENTRY_FOLDER : ENTRY_OTHER;
}

static void platform_list(const char *folder, const char *prefix, void (*visit)(const char *name, void *), void *data)
{
    DIR *listing = opendir(folder);
    if (!listing) return;
    for (struct dirent *entry; (entry = readdir(listing));)
        if (text_starts(entry->d_name, prefix)) visit(entry->d_name, data);
    closedir(listing);
}

static const char *platform_view(const char *path, file_view *view)
{
    *view = (file_view){NULL, 0};
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK); /* A named pipe must not hang us. */
    if (file < 0) return strerror(errno);
    const char *problem = NULL;
    struct stat status;
    if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode)) {
        problem = "not a regular file";
    } else if (status.st_size > 0) {
        void *data = mmap(NULL, (size_t)status.st_size, PROT_READ, MAP_PRIVATE, file, 0);
        if (data == MAP_FAILED)
            problem = strerror(errno);
        else
            *view = (file_view){data, (size_t)status.st_size};
    }
    close(file);
    return problem;
}

static void platform_unview(file_view *view)
{
    if (view->data) munmap((void *)(uintptr_t)view->data, view->size);
    *view = (file_view){NULL, 0};
}

/* RTLD_NOW makes an undefined symbol an error here, instead of an exit in the middle of a later call. */
static void *platform_open(const char *path) { return dlopen(path, RTLD_NOW | RTLD_LOCAL); }

static const char *platform_open_error(void)
{
    const char *error = dlerror();
    return error ? error : "unknown error";
}

static void platform_close(void *module) { dlclose(module); }

static shim_function platform_symbol(void *module, const char *name)
{
    void *address = dlsym(module, name);
    if (!address) dlerror(); /* Leave no stale error for the host to find. */
    return (shim_function)(uintptr_t)address;
}

static bool platform_module_holding(shim_function function, char path[SHIM_PATH_SIZE])
{
    Dl_info module;
    return dladdr((void *)(uintptr_t)function, &module) && module.dli_fname &&
           text_print(path, SHIM_PATH_SIZE, "%s", module.dli_fname);
}

static void platform_nap(void) { nanosleep(&(struct timespec){0, 1000000}, NULL); }

static void platform_at_fork(void (*before)(void), void (*in_parent)(void), void (*in_child)(void))
{
    pthread_atfork(before, in_parent, in_child);
}

#endif
