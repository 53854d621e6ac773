/* cuDNN opens cuBLASLt by name in the middle of its work, and aborts when it is not there. */
#if defined(__linux__) || defined(_WIN32)

static part *cublaslt_user(install *owner)
{
    return owner->major >= 9 ? install_part(owner, "engines_precompiled") : owner->core;
}

/* Not every release does, and only the name among its strings tells. This reads much, so it is asked last. */
static bool opens_by_name(install *owner, const char *library)
{
    part *user = cublaslt_user(owner);
    if (!user || !part_open(user)) return false;
    file_view bytes = image_bytes(user->file);
#ifdef _WIN32
    return windows_holds_string(bytes, library);
#else
    return memmem(bytes.data, bytes.size, library, strlen(library) + 1) != NULL;
#endif
}

/* Without a driver no work can start, and descriptors must stay usable. */
static bool cublaslt_check(loader_state *state, install *owner)
{
    if (!owner->is_stamped || state->runs_jit_only || shim_flag_is_set(&state->cublaslt_checked)) return true;
    void *core = loaded_find(state, owner->core->name)->module;
    size_t (*get_cuda_version)(void) = (size_t(*)(void))platform_symbol(core, "cudnnGetCudartVersion");
    if (get_cuda_version && is_within_reach(NULL, core, DRIVER_NAME)) {
        int cuda = (int)(get_cuda_version() / 1000);
        char name[SHIM_NAME_SIZE];
#ifdef _WIN32
        text_print(name, sizeof name, "cublasLt64_%d.dll", cuda);
        if (cublaslt_user(owner)) open_companions(cublaslt_user(owner)->path);
#else
        text_print(name, sizeof name, "libcublasLt.so.%d", cuda);
#endif
        if (!is_within_reach(state->space, core, name) && opens_by_name(owner, name))
            return shim_fail(SHIM_BROKEN_PART,
                             "%s needs %s, which is not where it looks; install cuBLAS for CUDA %d, or put its folder on "
                             SYSTEM_PATH_VARIABLE,
                             owner->front.path, name, cuda);
    }
    shim_flag_claim(&state->cublaslt_checked);
    return true;
}

#else
static bool cublaslt_check(loader_state *state, install *owner) { return (void)state, (void)owner, true; }
#endif
