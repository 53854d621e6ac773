/* Prints the cuDNN that the shim chooses; or, with an argument, the one that the system loader does. */
#define _GNU_SOURCE
#include <cudnn_shim.h>
#include <dlfcn.h>
#include <link.h>
#include <stdio.h>

int main(int count, char **words)
{
    struct link_map *module = count > 1 ? dlopen(words[1], RTLD_NOW) : NULL;
    return puts(module ? module->l_name : count == 1 && cudnnShimAvailable() ? cudnnShimPath() : "none") < 0;
}
