/* The parts that cuDNN opens by itself, by bare name. Loading them early can upset their start-up, so they are left
 * to cuDNN unless it would find another install's, or fail with no word of why. */

enum { ENGINE_NAME_COUNT = 4 };

/* The names that cuDNN tries, in its order: x.so.9.1.0, x.so.9.1, x.so.9, x.so. Other builds try the third alone. */
static void engine_name(char name[SHIM_NAME_SIZE], const char *engine, int version, int attempt)
{
    name_spell(name, engine, version / 10000);
#ifdef __linux__
    if (version < 90000) return;
    if (attempt <= 1) text_append(name, SHIM_NAME_SIZE, ".%d", version / 100 % 100);
    if (attempt == 0) text_append(name, SHIM_NAME_SIZE, ".%d", version % 100);
    if (attempt == 3) *strrchr(name, '.') = '\0';
#else
    (void)attempt;
#endif
}

typedef struct {
    part *engine;
    bool load_early;
    char alias[SHIM_NAME_SIZE]; /* A name that cuDNN tries before the soname, and that another install answers to. */
    char rival[SHIM_PATH_SIZE];
} engine_plan;

static bool lacks_a_dependency(loader_state *state, install *owner, const part *engine)
{
    const char *needed;
    for (int i = 0; (needed = image_dependency(engine->file, i)); i++)
        if (!install_sibling(owner, needed) && !linker_has(state->space, needed)) return true;
    return false;
}

static bool engine_make_plan(engine_plan *plan, loader_state *state, install *owner, void *opener, bool required)
{
    part *engine = plan->engine;
    char name[SHIM_NAME_SIZE], soname[SHIM_NAME_SIZE];
    name_search search = {name, ""};
    name_spell(soname, engine->name, owner->major);
    int attempt = 0;
    for (; attempt < ENGINE_NAME_COUNT; attempt++) {
        engine_name(name, engine->name, owner->version, attempt);
        if (would_find(opener, &search)) break;
    }
    bool finds_ours = search.path[0] && same_file(search.path, engine->path);
    if (!finds_ours) text_print(plan->rival, sizeof plan->rival, "%s", search.path);

    if (!engine->present && plan->rival[0])
        return shim_fail(SHIM_MIXED_PARTS,
                         "%s is missing, and cuDNN would load %s, of another install, in its place; " REINSTALL
                         ", or take the other install off the system loader's path",
                         engine->path, plan->rival);
    if (!engine->present && !required) return true;
    if (!part_check(owner, engine)) return false;
    if (plan->rival[0] && strlen(name) > strlen(soname)) text_print(plan->alias, sizeof plan->alias, "%s", name);
    plan->load_early = !finds_ours || (required && lacks_a_dependency(state, owner, engine));
    return true;
}

static bool engine_load_early(const engine_plan *plan, loader_state *state, install *owner)
{
    char soname[SHIM_NAME_SIZE];
    name_spell(soname, plan->engine->name, owner->major);
    if (plan->rival[0]) shim_trace("%s would win over %s", plan->rival, plan->engine->path);
    if (!part_load(state, owner, plan->engine, 0)) return false;
    if (!plan->rival[0] || (plan->alias[0] ? linker_alias(state->space, plan->alias, soname) : FIRST_LOADED_OWNS_NAME))
        return true;
    return shim_fail(SHIM_MIXED_PARTS,
                     "cuDNN would load %s, of another install, in place of %s; take it off the system loader's path",
                     plan->rival, plan->engine->path);
}

/* Runs before a call that may make cuDNN open an engine. One that surely will (`needed`) also requires them all. */
static bool engines_prepare(loader_state *state, install *owner, bool needed)
{
    if (shim_flag_is_set(needed ? &state->engines_checked : &state->engines_guarded)) return true;
    if (!state->space && !install_fits_shared_space(owner))
        return shim_fail(SHIM_MIXED_PARTS, "%s, and cuDNN would use it; " AFTER_OR_ISOLATED, shim_reason);
    engine_plan plans[SHIM_COUNT(engine_rows)];
    size_t count = 0, early = 0;
    for (const engine_row *row = engine_rows; row < engine_rows + SHIM_COUNT(engine_rows); row++) {
        const loaded_part *opener = loaded_find(state, row->opener);
        if (!opener || (state->runs_jit_only && !row->in_jit_build)) continue;
        engine_plan *plan = &plans[count];
        *plan = (engine_plan){.engine = install_expect(owner, row->part)};
        if (!plan->engine) continue;
        /* Releases before 9.20 never ask for the optional engine, so no copy of it matters to them. */
        if (!row->required && owner->major >= 9 && owner->version < 92000) continue;
        if (!engine_make_plan(plan, state, owner, opener->module, needed && row->required && owner->is_stamped))
            return false;
        count++;
        if (plan->load_early) early = count;
    }
    /* All that come before an early one are loaded with it, to keep cuDNN's order. */
    for (size_t i = 0; i < early; i++)
        if (plans[i].engine->present && !engine_load_early(&plans[i], state, owner)) return false;
    if (count) shim_flag_claim(&state->engines_guarded);
    if (count && needed) shim_flag_claim(&state->engines_checked);
    return true;
}
