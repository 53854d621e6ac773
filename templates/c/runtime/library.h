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
    unsigned thread_bit; /* If not 0, each thread needs loader_prepare_thread() before its first call. */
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
static SHIM_THREAD_LOCAL unsigned shim_thread_bits;

/* These run inside the gate. On failure they return NULL and leave the thread's reason. */
static shim_library *loader_open(const shim_options *options);
static shim_library *loader_adopt(void *module);
static shim_function loader_find(shim_library *library, int slot);

static void loader_prepare_thread(const shim_library *library);
