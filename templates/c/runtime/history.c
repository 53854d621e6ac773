/* Look-ups in the generated tables. Each ends with an empty row, since C has no empty arrays. */

static bool history_holds(int since, int until, int version) { return since <= version && version < until; }

static bool history_knows(int version)
{
    for (const int *first = shim_first_of_each_major; *first; first++)
        if (*first / 10000 == version / 10000) return *first <= version;
    return false;
}

static int history_slot(const char *name)
{
    for (int slot = 0; name && slot < SHIM_SLOT_COUNT; slot++)
        if (strcmp(shim_functions[slot].name, name) == 0) return slot;
    return -1;
}

/* 0 when the release lacks the function. */
static int history_form(int slot, int version)
{
    for (const shim_form_row *row = shim_forms; row->form; row++)
        if (row->slot == slot && history_holds(row->since, row->until, version)) return row->form;
    return 0;
}

static const shim_constant_row *history_constant(const char *name, int version)
{
    size_t low = 0, high = SHIM_COUNT(shim_constants) - 1;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (strcmp(shim_constants[middle].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    for (const shim_constant_row *row = &shim_constants[low]; row->name && strcmp(row->name, name) == 0; row++)
        if (history_holds(row->since, row->until, version)) return row;
    return NULL;
}

/* The status that fits a cause, as the given release numbers it. */
static long long history_status(shim_cause cause, int version)
{
    for (const char *const *name = shim_statuses[cause]; *name; name++) {
        const shim_constant_row *row = history_constant(*name, version);
        if (row) return row->value;
    }
    return -1;
}

/* Whether this build, and then the caller, takes a release. If not, the thread's reason says why. */
static bool history_in_range(int version, const shim_options *options)
{
    if (version < SHIM_MIN_VERSION || version > SHIM_MAX_VERSION)
        return shim_fail(SHIM_NO_LIBRARY,
                         "release %s is outside %s to %s, which this program accepts; install a release in that range, "
                         "or build with " SHIM_RANGE_MACROS,
                         SHIM_RELEASE(version), SHIM_RELEASE(SHIM_MIN_VERSION), SHIM_RELEASE(SHIM_MAX_VERSION));
    if (version < options->min_version || (options->max_version && version > options->max_version) ||
        (options->accept && !options->accept(version, options->accept_data)))
        return shim_fail(SHIM_NO_LIBRARY, "release %s does not meet the version requirement", SHIM_RELEASE(version));
    return true;
}

/* The same, for loaders that take only the majors that the history has. */
static bool history_accepts(int version, const shim_options *options)
{
    if (history_knows(version)) return history_in_range(version, options);
    return shim_fail(SHIM_NO_LIBRARY,
                     "release %s is not one that this shim was generated for; regenerate it with `" SHIM_REGENERATE " %s`",
                     SHIM_RELEASE(version), SHIM_RELEASE(version));
}
