/* cudnnShimListInstalls: what the search sees, for tools that diagnose. */

typedef struct {
    void (*visit)(const cudnnShimInstall *, void *);
    void *data;
    size_t shown_count;
    struct shown_install {
        file_identity folder, front;
    } shown[MOST_SEEN_FOLDERS];
    char problem[SHIM_REASON_SIZE];
    char part_problems[MOST_PARTS][SHIM_PATH_SIZE];
    cudnnShimPart parts[MOST_PARTS];
} listing;

/* A loaded install turns up again in its own folder. */
static bool listing_has_shown(listing *list, const char *front)
{
    char folder[SHIM_PATH_SIZE];
    struct shown_install now = {{0, 0}, {0, 0}};
    path_folder(folder, front);
    platform_stat(folder, &now.folder);
    platform_stat(front, &now.front);
    for (size_t i = 0; i < list->shown_count; i++)
        if (same_identity(list->shown[i].folder, now.folder) && same_identity(list->shown[i].front, now.front)) return true;
    if (list->shown_count < MOST_SEEN_FOLDERS) list->shown[list->shown_count++] = now;
    return false;
}

static size_t list_parts(listing *list, install *self)
{
    for (const engine_row *row = engine_rows; row < engine_rows + SHIM_COUNT(engine_rows); row++)
        if (row->required && install_has(self, row->opener) && (row->in_jit_build || !self->is_jit))
            install_expect(self, row->part);
    size_t count = 0;
    for (size_t i = 0; i < self->part_count; i++) {
        part *each = &self->parts[i];
        if (self->is_jit && !each->present) continue;
        bool sound = part_check(self, each);
        shim_copy_reason(list->part_problems[count], sizeof list->part_problems[count]);
        list->parts[count] = (cudnnShimPart){each->name, each->present ? each->path : NULL, each->version,
                                             sound ? NULL : list->part_problems[count]};
        count++;
    }
    return count;
}

static bool show_install(search *from, const char *front)
{
    listing *list = from->result;
    install *self = listing_has_shown(list, front) ? NULL : shim_allocate(sizeof *self);
    if (!self) return shim_fail(SHIM_NO_LIBRARY, "listed");
    bool usable = install_read(self, front) && install_may_serve(self, from->options);
    shim_copy_reason(list->problem, sizeof list->problem);
    cudnnShimInstall shown = {.path = front, .origin = from->origin, .version = self->version, .is_jit = self->is_jit,
                              .problem = usable ? NULL : list->problem, .parts = list->parts};
    shown.part_count = list_parts(list, self);
    list->visit(&shown, list->data);
    install_free(self);
    return shim_fail(SHIM_NO_LIBRARY, "listed");
}

void cudnnShimListInstalls(const cudnnShimOptions *options, void (*visit)(const cudnnShimInstall *, void *), void *data)
{
    static const shim_options defaults = {0};
    listing *list = shim_allocate(sizeof *list);
    if (!list) return;
    list->visit = visit;
    list->data = data;
    search self = {.options = options ? options : &defaults, .take = show_install, .result = list};
    search_chosen_place(&self);
    if (!self.options->path) search_usual_places(&self);
    free(list);
    shim_reason[0] = '\0';
}
