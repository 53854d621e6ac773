/* cuDNN opens cuBLASLt by name in the middle of its work, and aborts when it is not there. */
#if defined(__linux__) || defined(_WIN32)

static shim_part *shim_cublaslt_user(shim_install *owner)
{
    return owner->major >= 9 ? shim_install_part(owner, "engines_precompiled") : owner->core;
}

/* Not every release does, and only the name among its strings tells. This reads much, so it is asked last. */
static bool shim_opens_by_name(shim_install *owner, const char *library)
{
    shim_part *user = shim_cublaslt_user(owner);
    if (!user || !shim_part_open(user)) return false;
    shim_file_view bytes = user->file->file;
#ifdef _WIN32
    return shim_windows_holds_string(bytes, library);
#else
    return memmem(bytes.data, bytes.size, library, strlen(library) + 1) != NULL;
#endif
}

/* Without a driver no work can start, and descriptors must stay usable. */
static bool shim_cublaslt_check(shim_loader_state *state, shim_install *owner)
{
    if (!owner->is_stamped || state->runs_jit_only || shim_flag_is_set(&state->cublaslt_checked)) return true;
    void *core = shim_loaded_find(state, owner->core->name)->module;
    size_t (*get_cuda_version)(void) = (size_t(*)(void))shim_platform_symbol(core, "cudnnGetCudartVersion");
    if (get_cuda_version && shim_is_within_reach(NULL, core, SHIM_DRIVER_NAME)) {
        int cuda = (int)(get_cuda_version() / 1000);
        char name[SHIM_NAME_SIZE];
#ifdef _WIN32
        shim_text_print(name, sizeof name, "cublasLt64_%d.dll", cuda);
        if (shim_cublaslt_user(owner)) shim_open_companions(shim_cublaslt_user(owner)->path);
#else
        shim_text_print(name, sizeof name, "libcublasLt.so.%d", cuda);
#endif
        if (!shim_is_within_reach(state->space, core, name) && shim_opens_by_name(owner, name))
            return shim_fail(
                SHIM_BROKEN_PART,
                "%s needs %s, which is not where it looks; install cuBLAS for CUDA %d, or put its folder on " SHIM_SYSTEM_PATH_VARIABLE,
                owner->front.path, name, cuda);
    }
    shim_flag_claim(&state->cublaslt_checked);
    return true;
}

#else
static bool shim_cublaslt_check(shim_loader_state *state, shim_install *owner) { return (void)state, (void)owner, true; }
#endif
