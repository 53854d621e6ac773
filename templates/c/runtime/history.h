/* The shape of the generated tables. A row holds from release `since` up to, but not including, `until`, so a
 * release that the history does not list is treated as the nearest earlier one. */

#define SHIM_ONWARDS INT_MAX

typedef struct {
    const char *name;
    const char *releases; /* Those that have it, in words. */
    unsigned traits;      /* SHIM_TRAIT_ bits, which the profile defines for its loader. */
    unsigned numberings;  /* A bit for each renumbered enum that it takes or gives. */
    unsigned unadaptable; /* Those of them that it holds where no adapter can reach. */
} shim_function_row;

/* Two releases can call each other's function when their `form` is equal. */
typedef struct {
    int slot, since, until, form;
} shim_form_row;

typedef struct {
    const char *name;
    int since, until;
    long long value;
    int numbering; /* Which renumbered enum it belongs to, or SHIM_FIXED. */
} shim_constant_row;

#define SHIM_FIXED (-1)
