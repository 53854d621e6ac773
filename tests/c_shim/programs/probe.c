/* Runs one command for each line of input, and answers with a line: the result, a tab, and the shim's last error. */
#define _GNU_SOURCE
#include <cudnn_shim.h>
#include <dlfcn.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char hooked[256];

static void note_failure(const char *function, const char *reason, void *data)
{
    snprintf(hooked, sizeof hooked, "%s %s %d", (const char *)data, function, reason == cudnnShimLastError());
    cudnnGetCudartVersion(); /* Fails too, and must not run the hook again. */
}

static int tensor(int count)
{
    cudnnTensorDescriptor_t descriptor;
    cudnnStatus_t status = cudnnCreateTensorDescriptor(&descriptor);
    if (status) return status;
    status = cudnnSetTensor4dDescriptor(descriptor, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, count, 2, 3, 4);
    cudnnDestroyTensorDescriptor(descriptor);
    return status;
}

static int convolution(void)
{
    cudnnConvolutionDescriptor_t descriptor;
    cudnnStatus_t status = cudnnCreateConvolutionDescriptor(&descriptor);
    return status ? status : cudnnDestroyConvolutionDescriptor(descriptor);
}

static int descriptor_of_kind(int kind)
{
    cudnnBackendDescriptor_t descriptor;
    cudnnStatus_t status = cudnnBackendCreateDescriptor((cudnnBackendDescriptorType_t)kind, &descriptor);
    return status ? status : cudnnBackendDestroyDescriptor(descriptor);
}

/* Finalizing any descriptor makes cuDNN 9 open its engines. */
static int finalize(void)
{
    cudnnBackendDescriptor_t descriptor;
    cudnnPointwiseMode_t mode = CUDNN_POINTWISE_ADD;
    cudnnStatus_t status = cudnnBackendCreateDescriptor(CUDNN_BACKEND_POINTWISE_DESCRIPTOR, &descriptor);
    if (status) return status;
    status = cudnnBackendSetAttribute(descriptor, CUDNN_ATTR_POINTWISE_MODE, CUDNN_TYPE_POINTWISE_MODE, 1, &mode);
    if (!status) status = cudnnBackendFinalize(descriptor);
    cudnnBackendDestroyDescriptor(descriptor);
    return status;
}

static void print_mapped_files(void)
{
    char line[4400];
    FILE *maps = fopen("/proc/self/maps", "r");
    while (fgets(line, sizeof line, maps))
        if (strstr(line, " r-xp ") && strstr(line, "/libcudnn")) printf("%.*s|", (int)strcspn(strchr(line, '/'), "\n"), strchr(line, '/'));
    fclose(maps);
}

static void use(cudnnShimLibrary *library)
{
    if (library) cudnnShimUse(library);
    printf("%p", (void *)library);
}

static void print_install(const cudnnShimInstall *install, void *data)
{
    (void)data;
    printf("%s %s %d %s", install->path, install->origin, install->version, install->problem ? "unusable" : "usable");
    for (size_t i = 0; i < install->part_count; i++)
        if (install->parts[i].problem) printf(" %s", install->parts[i].name);
    printf("|");
}

static void perform(const char *command, const char *text)
{
    long long value = 0;
    char message[200] = "untouched";
#define IS(name) (strcmp(command, name) == 0)
    if (IS("available")) printf("%d", cudnnShimAvailable());
    else if (IS("version")) printf("%zu", cudnnGetVersion());
    else if (IS("release")) printf("%d", cudnnShimVersion());
    else if (IS("path")) printf("%s", cudnnShimAvailable() ? cudnnShimPath() : "");
    else if (IS("origin")) printf("%s", cudnnShimAvailable() ? cudnnShimLibraryOrigin(cudnnShimCurrent()) : "");
    else if (IS("isolated")) printf("%d", cudnnShimLibraryIsIsolated(cudnnShimCurrent()));
    else if (IS("has")) printf("%d", cudnnShimHasFunction(text));
    else if (IS("constant")) cudnnShimConstant(text, &value) ? printf("%lld", value) : printf("none");
    else if (IS("resolve-all")) printf("%d", cudnnShimResolveAll());
    else if (IS("tensor")) printf("%d", tensor(*text ? atoi(text) : 1));
    else if (IS("convolution")) printf("%d", convolution());
    else if (IS("descriptor")) printf("%d", descriptor_of_kind(atoi(text)));
    else if (IS("finalize")) printf("%d", finalize());
    else if (IS("string")) printf("%s", cudnnGetErrorString((cudnnStatus_t)atoi(text)));
#if CUDNN_MAJOR >= 9
    else if (IS("message")) cudnnGetLastErrorString(message, sizeof message), printf("%.*s", (int)strcspn(message, "\n"), message);
#endif
    else if (IS("mapped")) print_mapped_files();
    else if (IS("list")) cudnnShimListInstalls(NULL, print_install, NULL);
    else if (IS("open")) use(cudnnShimOpen(text));
    else if (IS("open-isolated")) use(cudnnShimOpenWith(&(cudnnShimOptions){.path = text, .isolation = CUDNN_SHIM_ISOLATE_ALWAYS}));
    else if (IS("open-shared")) use(cudnnShimOpenWith(&(cudnnShimOptions){.path = text, .isolation = CUDNN_SHIM_ISOLATE_NEVER}));
    else if (IS("open-from")) use(cudnnShimOpenWith(&(cudnnShimOptions){.min_version = atoi(text)}));
    else if (IS("adopt")) use(cudnnShimOpenHandle(dlopen(text, RTLD_NOW)));
    else if (IS("dlopen")) printf("%d", dlopen(text, RTLD_NOW) != NULL);
    else if (IS("chdir")) printf("%d", chdir(text) == 0);
    else if (IS("close-files")) for (int file = 3; file < 64; file++) close(file);
    else if (IS("getenv")) printf("%s", getenv(text) ? getenv(text) : "unset");
    else if (IS("hook")) cudnnShimSetFailureHook(note_failure, "data");
    else if (IS("hooked")) printf("%s", hooked);
    else abort();
    (void)message;
    putchar('\t');
    for (const char *letter = cudnnShimLastError(); *letter; letter++) putchar(*letter == '\n' ? '|' : *letter);
    putchar('\n');
    fflush(stdout);
}

static char *job_command, *job_text;
static sem_t job_given, job_done;

static void *perform_job(void *unused)
{
    perform(job_command, job_text);
    return unused;
}

static void *serve_jobs(void *unused)
{
    for (sem_wait(&job_given); job_command; sem_wait(&job_given)) {
        perform_job(NULL);
        sem_post(&job_done);
    }
    return unused;
}

/* A command that starts with < runs on a thread older than any library, and one with > on a new thread. */
int main(void)
{
    char line[4400];
    pthread_t old_thread, new_thread;
    sem_init(&job_given, 0, 0);
    sem_init(&job_done, 0, 0);
    pthread_create(&old_thread, NULL, serve_jobs, NULL);
    while (fgets(line, sizeof line, stdin)) {
        line[strcspn(line, "\n")] = '\0';
        job_command = line + (line[0] == '<' || line[0] == '>');
        job_text = line + strcspn(line, " ");
        if (*job_text) *job_text++ = '\0';
        if (line[0] == '<') {
            sem_post(&job_given);
            sem_wait(&job_done);
        } else if (line[0] == '>') {
            pthread_create(&new_thread, NULL, perform_job, NULL);
            pthread_join(new_thread, NULL);
        } else {
            perform_job(NULL);
        }
    }
    job_command = NULL;
    sem_post(&job_given);
    return pthread_join(old_thread, NULL);
}
