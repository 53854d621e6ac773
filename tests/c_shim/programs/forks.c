/* Forks while another thread is inside an isolated library, and calls that library in each child. */
#define _GNU_SOURCE
#include <cudnn_shim.h>
#include <pthread.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

static void *keep_calling(void *library)
{
    for (;;) cudnnShim_cudnnCreateTensorDescriptor(library, NULL);
    return NULL;
}

int main(int count, char **words)
{
    pthread_t thread;
    cudnnShimLibrary *library = cudnnShimOpenWith(&(cudnnShimOptions){.path = words[count - 1], .isolation = CUDNN_SHIM_ISOLATE_ALWAYS});
    if (!library || cudnnShim_cudnnCreateTensorDescriptor(library, NULL)) return puts(cudnnShimLastError()), 1;
    pthread_create(&thread, NULL, keep_calling, library);
    for (int round = 0, status; round < 100; round++) {
        if (fork() == 0) alarm(20), _exit(cudnnShim_cudnnCreateTensorDescriptor(library, NULL));
        if (wait(&status), status) return printf("child %d gave %d", round, status), 1;
    }
    _exit(0);
}
