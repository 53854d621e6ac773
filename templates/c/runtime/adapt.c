/* Keeps the target's numbering towards the program, whatever release is loaded. */

static const shim_pair *map_find(const shim_map *map, int value)
{
    for (size_t i = 0; i < map->count; i++)
        if (map->pairs[i].from == value) return &map->pairs[i];
    return NULL;
}

/* The value that release `to` has for any name that release `from` gives to `value`. */
static const shim_constant_row *counterpart(int numbering, long long value, int from, int to)
{
    for (const shim_constant_row *row = shim_constants; row->name; row++) {
        if (row->numbering != numbering || row->value != value || !history_holds(row->since, row->until, from)) continue;
        const shim_constant_row *other = history_constant(row->name, to);
        if (other) return other;
    }
    return NULL;
}

static int status_category(long long status) { return (int)(status / SHIM_STATUS_CATEGORY * SHIM_STATUS_CATEGORY); }

/* A status that the other release has no name for becomes its category; failing that, the general failure. */
static int nearest_status(long long status, int from, int to)
{
    int category = status_category(status);
    const shim_constant_row *other = category ? counterpart(SHIM_STATUS_NUMBERING, category, from, to) : NULL;
    return (int)(other ? other->value : history_status(SHIM_NO_LIBRARY, to));
}

/* Leaves the map empty when every number means the same in both releases. */
static bool map_build(shim_map *map, int numbering, int from, int to)
{
    size_t names = 0;
    for (const shim_constant_row *row = shim_constants; row->name; row++) names += row->numbering == numbering;
    map->pairs = shim_allocate((2 * names + 1) * sizeof *map->pairs);
    if (!map->pairs) return false;

    bool differs = false;
    for (const shim_constant_row *row = shim_constants; row->name; row++) {
        if (row->numbering != numbering || !history_holds(row->since, row->until, from)) continue;
        const shim_constant_row *other = history_constant(row->name, to);
        if (!other) other = counterpart(numbering, row->value, from, to);
        if (other && other->value == row->value) continue;

        shim_pair pair = {(int)row->value, other ? (int)other->value : (int)row->value, NULL};
        if (!other && numbering == SHIM_STATUS_NUMBERING) {
            pair.to = nearest_status(row->value, from, to);
        } else if (!other) {
            /* A number that the other release does not use, or only renamed, can go through as it is. */
            const shim_constant_row *occupant = counterpart(numbering, row->value, to, from);
            if (!occupant) continue;
            pair.lacking = row->name;
        }
        differs = differs || other || pair.lacking;
        map->pairs[map->count++] = pair;

        /* Codes that no release has yet go by their category, so one without a name needs a pair too. */
        int category = numbering == SHIM_STATUS_NUMBERING ? status_category(row->value) : 0;
        if (category && !map_find(map, category) && !counterpart(numbering, category, from, from))
            map->pairs[map->count++] = (shim_pair){category, nearest_status(category, from, to), NULL};
    }
    if (!differs) map->count = 0;
    return true;
}

static void adapt_release(shim_library *library)
{
    for (int numbering = 0; numbering < SHIM_NUMBERING_COUNT; numbering++) {
        free(library->to_library[numbering].pairs);
        free(library->to_target[numbering].pairs);
    }
}

/* Fills in the maps of a library that is not published yet, and marks the slots that need them. */
static bool adapt_prepare(shim_library *library)
{
    int version = library->version, target = SHIM_TARGET_FOR(version);
    for (int numbering = 0; numbering < SHIM_NUMBERING_COUNT && version != target; numbering++) {
        if (!map_build(&library->to_library[numbering], numbering, target, version) ||
            !map_build(&library->to_target[numbering], numbering, version, target))
            return false;
        if (library->to_library[numbering].count || library->to_target[numbering].count)
            library->renumbered |= 1u << numbering;
    }
    for (int slot = 0; slot < SHIM_SLOT_COUNT; slot++)
        library->indirect[slot] = library->thread_mark || (shim_functions[slot].numberings & library->renumbered);
    return true;
}

static bool adapt_can_call(const shim_library *library, int slot)
{
    int target = SHIM_TARGET_FOR(library->version);
    int ours = history_form(slot, target), theirs = history_form(slot, library->version);
    bool same_form = !ours || !theirs || ours == theirs;
    if (same_form && !(shim_functions[slot].unadaptable & library->renumbered)) return true;
    return shim_fail(SHIM_NO_FUNCTION,
                     "%s is unavailable: %s between %s, which this program was built for, and %s, loaded from %s; "
                     "rebuild against that release",
                     shim_functions[slot].name,
                     same_form ? "the numbering of an enum that it takes differs"
                               : "its signature or the layout of a struct that it takes differs",
                     SHIM_RELEASE(target), SHIM_RELEASE(library->version), library->path);
}

SHIM_COLD static int map_translate(const shim_map *map, bool is_status, int value)
{
    const shim_pair *pair = map_find(map, value);
    if (!pair && is_status) pair = map_find(map, status_category(value));
    return pair ? pair->to : value;
}

static SHIM_INLINE int map_apply(const shim_map *map, int numbering, int value)
{
    bool is_status = numbering == SHIM_STATUS_NUMBERING;
    if (SHIM_LIKELY((is_status && value == 0) || !map->count)) return value;
    value = map_translate(map, is_status, value);
    SHIM_NO_TAIL_CALL();
    return value;
}

static SHIM_INLINE int shim_to_target(const shim_library *library, int numbering, int value)
{
    return map_apply(&library->to_target[numbering], numbering, value);
}

#define SHIM_RENUMBER(library, numbering, type, place) ((place) = (type)shim_to_target(library, numbering, (int)(place)))

static inline int shim_to_library(const shim_library *library, int numbering, int value)
{
    return map_apply(&library->to_library[numbering], numbering, value);
}

SHIM_COLD static bool adapt_refuse(const shim_library *library, int slot, const char *name)
{
    shim_fail(SHIM_NO_FUNCTION, "%s is not in " SHIM_TITLE " %s, loaded from %s, which uses its number for something else",
              name, SHIM_RELEASE(library->version), library->path);
    shim_report_failed_call(shim_functions[slot].name);
    return false;
}

static inline bool shim_can_pass(const shim_library *library, int slot, int numbering, int value)
{
    const shim_pair *pair = map_find(&library->to_library[numbering], value);
    return SHIM_LIKELY(!pair || !pair->lacking) || adapt_refuse(library, slot, pair->lacking);
}
