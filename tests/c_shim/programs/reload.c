/* Loads one cuDNN, then loads, calls and unloads a plug-in again and again. */
#include <dlfcn.h>
#include <stdio.h>

int main(int count, char **paths)
{
    if (count != 3 || !dlopen(paths[1], RTLD_NOW)) return 1;
    for (int round = 0; round < 30; round++) {
        void *plug_in = dlopen(paths[2], RTLD_NOW);
        printf("%d\n", ((int (*)(void))dlsym(plug_in, "version"))());
        dlclose(plug_in);
    }
    return 0;
}
