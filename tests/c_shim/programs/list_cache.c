#define CUDNN_SHIM_LOADER_ONLY
#include <cudnn_shim.c>

static void print_path(const char *path, void *data) { (void)data, puts(path); }

int main(int count, char **arguments)
{
    shim_file_view cache;
    if (count != 2 || shim_platform_view(arguments[1], &cache)) return 1;
    shim_ld_cache_each(cache, "", print_path, NULL);
    return 0;
}
