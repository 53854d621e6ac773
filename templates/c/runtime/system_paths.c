/* Where Linux's system loader looks for a library, found without loading anything. */
#ifdef __linux__

typedef void (*folder_visitor)(const char *folder, void *data);

/* An empty entry is the current folder, as it is to the system loader. */
static void each_folder_in_list(const char *list, folder_visitor visit, void *data)
{
    char folder[SHIM_PATH_SIZE];
    do {
        int length = (int)strcspn(list, ":;");
        text_print(folder, sizeof folder, "%.*s", length ? length : 1, length ? list : ".");
        visit(folder, data);
        list += length;
    } while (*list++);
}

/* Visits the path of each library in ld.so.cache whose name starts with `prefix`. */
static void ld_cache_each(file_view cache, const char *prefix, void (*visit)(const char *path, void *), void *data)
{
    static const char magic[] = "glibc-ld.so.cache1.1";
    enum { HEADER_SIZE = 48, COUNT_AT = 20, ENTRY_SIZE = 24, NAME_AT = 4 };
    /* Before glibc 2.32 an older table comes first. */
    const char *table = cache.data ? memmem(cache.data, cache.size, magic, sizeof magic - 1) : NULL;
    size_t size = table ? cache.size - (size_t)(table - (const char *)cache.data) : 0;
    if (size < HEADER_SIZE) return;
    uint32_t count, name_and_path[2];
    memcpy(&count, table + COUNT_AT, sizeof count);
    while (size && table[size - 1]) size--; /* Now every string that starts inside also ends inside. */
    for (size_t i = 0; i < count && HEADER_SIZE + (i + 1) * ENTRY_SIZE <= size; i++) {
        memcpy(name_and_path, table + HEADER_SIZE + i * ENTRY_SIZE + NAME_AT, sizeof name_and_path);
        if (name_and_path[0] < size && name_and_path[1] < size && text_starts(table + name_and_path[0], prefix))
            visit(table + name_and_path[1], data);
    }
}

#ifdef __GLIBC__

typedef struct {
    folder_visitor visit;
    void *data;
} folder_relay;

static void relay_folder_of(const char *path, void *relay)
{
    char folder[SHIM_PATH_SIZE];
    path_folder(folder, path);
    ((folder_relay *)relay)->visit(folder, ((folder_relay *)relay)->data);
}

static void each_cached_folder(const char *prefix, folder_visitor visit, void *data)
{
    file_view cache;
    platform_view("/etc/ld.so.cache", &cache);
    ld_cache_each(cache, prefix, relay_folder_of, &(folder_relay){visit, data});
    platform_unview(&cache);
}

/* glibc does not mark its built-in folders. They end its list, and start with /lib. */
static unsigned first_built_in_folder(const Dl_serinfo *list)
{
    const Dl_serpath *folders = list->dls_serpath;
    unsigned first = list->dls_cnt;
    for (unsigned i = list->dls_cnt; i-- > 0;) {
        if (text_starts(folders[i].dls_name, "/lib"))
            first = i;
        else if (!text_starts(folders[i].dls_name, "/usr/lib"))
            break;
    }
    return first;
}

/* In order, the folders that a dlopen() from `module` tries for a name that starts with `prefix`. NULL means the
 * module that holds the shim. */
static void each_system_folder(void *module, const char *prefix, folder_visitor visit, void *data)
{
    Dl_info own;
    Dl_serinfo size = {0}, *list = NULL;
    /* In glibc a module's link map is also its handle. */
    if (!module) dladdr1(&shim_hooks, &own, &module, RTLD_DL_LINKMAP);
    if (module && dlinfo(module, RTLD_DI_SERINFOSIZE, &size) == 0) list = calloc(1, size.dls_size + sizeof size);
    if (!list) return;
    *list = size;
    if (dlinfo(module, RTLD_DI_SERINFO, list) != 0) list->dls_cnt = 0;
    const Dl_serpath *folders = list->dls_serpath;
    unsigned built_in = first_built_in_folder(list);
    for (unsigned i = 0; i <= list->dls_cnt; i++) {
        if (i == built_in) each_cached_folder(prefix, visit, data);
        if (i < list->dls_cnt) visit(folders[i].dls_name, data);
    }
    free(list);
}

#else

/* musl has no cache and cannot be asked, so these are its defaults. */
static void each_system_folder(void *module, const char *prefix, folder_visitor visit, void *data)
{
    char list[SHIM_PATH_SIZE];
    (void)module, (void)prefix;
    if (platform_variable("LD_LIBRARY_PATH", list)) each_folder_in_list(list, visit, data);
    each_folder_in_list("/lib:/usr/local/lib:/usr/lib", visit, data);
}

#endif
#endif
