/* An open library, and what a loader must provide. */

/* How one enum's values change between the program's target and a library. */
typedef struct {
    int from, to;
    const char *lacking; /* If not NULL, the name that has no counterpart, though its number means something else. */
} shim_pair;

typedef struct {
    shim_pair *pairs;
    size_t count;
} shim_map;

/* Only `slots` and the loader's state change once a library is published. Libraries are never closed. */
struct SHIM_LIBRARY_TAG {
    void *next;
    ptrdiff_t thread_mark; /* 0 unless it is isolated. See thread_is_prepared(). */
    unsigned renumbered; /* A bit for each enum that it numbers differently from the target. */
    shim_function slots[SHIM_SLOT_COUNT];
    bool indirect[SHIM_SLOT_COUNT]; /* The call table must not jump straight to these. */
    shim_map to_library[SHIM_NUMBERING_COUNT + 1], to_target[SHIM_NUMBERING_COUNT + 1];
    int version;
    const char *origin;
    char path[SHIM_PATH_SIZE];
    struct loader_state *state;
};

static void *shim_libraries;

/* An address at a fixed distance from this thread's static thread-local storage. */
static inline uintptr_t thread_anchor(void)
{
#if !defined(__GLIBC__)
    return 0;
#elif (defined(__x86_64__) || defined(__aarch64__)) && \
    (__GNUC__ >= 11 || (defined(__clang__) && __clang_major__ >= 14))
    return (uintptr_t)__builtin_thread_pointer();
#else
    return (uintptr_t)pthread_self();
#endif
}

/* An isolated library needs loader_prepare_thread() once in each thread, which sets the pointer that lies `thread_mark`
 * bytes from the anchor. Reading that costs less than a thread-local variable of our own would in a shared object. */
static inline bool thread_is_prepared(const shim_library *library)
{
    return !library->thread_mark || *(void **)(thread_anchor() + (uintptr_t)library->thread_mark);
}

/* These run inside the gate. On failure they return NULL and leave the thread's reason. */
static shim_library *loader_open(const shim_options *options);
static shim_library *loader_adopt(void *module);
static shim_function loader_find(shim_library *library, int slot);

static void loader_prepare_thread(const shim_library *library);
