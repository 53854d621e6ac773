/* Runs the commands on its command line through the shim, and prints a line for each. Portable to every platform. */

#include <cudnn.h>
#include <cudnn_shim.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <windows.h>
#else
#include <pthread.h>
#endif

enum { THREAD_COUNT = 16 };

static void report(cudnnStatus_t status)
{
    if (status == CUDNN_STATUS_SUCCESS)
        puts("ok");
    else
        printf("status %d: %s\n", (int)status, cudnnShimLastError());
}

static void report_library(cudnnShimLibrary *library)
{
    if (!library) {
        printf("refused: %s\n", cudnnShimLastError());
        return;
    }
    cudnnShimUse(library);
    printf("%d %s%s %s\n", cudnnShimVersion(), cudnnShimLibraryOrigin(library),
           cudnnShimLibraryIsIsolated(library) ? " isolated" : "", cudnnShimPath());
}

static cudnnStatus_t measure_tensor(int batch)
{
    cudnnTensorDescriptor_t tensor;
    size_t bytes = 0;
    cudnnStatus_t status = cudnnCreateTensorDescriptor(&tensor);
    if (status != CUDNN_STATUS_SUCCESS) return status;
    status = cudnnSetTensor4dDescriptorEx(tensor, CUDNN_DATA_FLOAT, batch, 3, 5, 7, 105, 35, 7, 1);
    if (status == CUDNN_STATUS_SUCCESS) status = cudnnGetTensorSizeInBytes(tensor, &bytes);
    cudnnDestroyTensorDescriptor(tensor);
    return status == CUDNN_STATUS_SUCCESS && bytes != (size_t)batch * 420 ? CUDNN_STATUS_EXECUTION_FAILED : status;
}

/* Finalizing makes cuDNN open its engines. */
static cudnnStatus_t finalize_tensor(void)
{
    cudnnBackendDescriptor_t tensor;
    int64_t shape[] = {2, 3, 5, 7}, strides[] = {105, 35, 7, 1}, id = 1, alignment = 4;
    cudnnDataType_t type = CUDNN_DATA_FLOAT;
    cudnnStatus_t status = cudnnBackendCreateDescriptor(CUDNN_BACKEND_TENSOR_DESCRIPTOR, &tensor);
    if (status != CUDNN_STATUS_SUCCESS) return status;
    cudnnBackendSetAttribute(tensor, CUDNN_ATTR_TENSOR_DATA_TYPE, CUDNN_TYPE_DATA_TYPE, 1, &type);
    cudnnBackendSetAttribute(tensor, CUDNN_ATTR_TENSOR_DIMENSIONS, CUDNN_TYPE_INT64, 4, shape);
    cudnnBackendSetAttribute(tensor, CUDNN_ATTR_TENSOR_STRIDES, CUDNN_TYPE_INT64, 4, strides);
    cudnnBackendSetAttribute(tensor, CUDNN_ATTR_TENSOR_UNIQUE_ID, CUDNN_TYPE_INT64, 1, &id);
    cudnnBackendSetAttribute(tensor, CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT, CUDNN_TYPE_INT64, 1, &alignment);
    status = cudnnBackendFinalize(tensor);
    cudnnBackendDestroyDescriptor(tensor);
    return status;
}

static void list_install(const cudnnShimInstall *install, void *data)
{
    (void)data;
    for (size_t i = 0; i < install->part_count; i++) printf("%s=%d ", install->parts[i].name, install->parts[i].version);
}

#ifdef _WIN32
static DWORD WINAPI racer(void *status) { return *(cudnnStatus_t *)status = measure_tensor(2), 0; }

static void run_racers(cudnnStatus_t *statuses)
{
    HANDLE threads[THREAD_COUNT];
    for (int i = 0; i < THREAD_COUNT; i++) threads[i] = CreateThread(NULL, 0, racer, &statuses[i], 0, NULL);
    WaitForMultipleObjects(THREAD_COUNT, threads, TRUE, INFINITE);
}
#else
static void *racer(void *status) { return *(cudnnStatus_t *)status = measure_tensor(2), NULL; }

static void run_racers(cudnnStatus_t *statuses)
{
    pthread_t threads[THREAD_COUNT];
    for (int i = 0; i < THREAD_COUNT; i++) pthread_create(&threads[i], NULL, racer, &statuses[i]);
    for (int i = 0; i < THREAD_COUNT; i++) pthread_join(threads[i], NULL);
}
#endif

static cudnnStatus_t race(void)
{
    cudnnStatus_t statuses[THREAD_COUNT];
    for (int i = 0; i < THREAD_COUNT; i++) statuses[i] = CUDNN_STATUS_INTERNAL_ERROR;
    run_racers(statuses);
    for (int i = 0; i < THREAD_COUNT; i++)
        if (statuses[i] != CUDNN_STATUS_SUCCESS) return statuses[i];
    return CUDNN_STATUS_SUCCESS;
}

#ifdef _WIN32
static void run_windows_command(const char *command, const char *value)
{
    wchar_t wide[4096] = L"";
    char path[4096] = "none";
    MultiByteToWideChar(CP_UTF8, 0, value, -1, wide, 4096);
    if (!strcmp(command, "adopt")) {
        report_library(cudnnShimOpenHandle(LoadLibraryW(wide)));
    } else if (!strcmp(command, "load")) {
        puts(LoadLibraryW(wide) ? "loaded" : "not found");
    } else if (!strcmp(command, "where")) {
        if (GetModuleHandleW(wide) && GetModuleFileNameW(GetModuleHandleW(wide), wide, 4096))
            WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, sizeof path, NULL, NULL);
        puts(path);
    } else if (!strcmp(command, "narrow")) {
        puts(SetDefaultDllDirectories(LOAD_LIBRARY_SEARCH_DEFAULT_DIRS) ? "ok" : "failed");
    } else if (!strcmp(command, "settings")) {
        printf("modes %u %lu, folder %lu, PATH %lu\n", GetErrorMode(), GetThreadErrorMode(), GetDllDirectoryW(4096, wide),
               GetEnvironmentVariableW(L"PATH", NULL, 0));
    } else {
        exit(2);
    }
}
#endif

/* A command is NAME or NAME=VALUE. */
static void run_command(char *command)
{
    char *value = command + strcspn(command, "=");
    if (*value) *value++ = '\0';
    cudnnHandle_t handle;
    if (!strcmp(command, "search")) {
        report_library(cudnnShimOpen(NULL));
    } else if (!strcmp(command, "open")) {
        report_library(cudnnShimOpen(value));
    } else if (!strcmp(command, "isolate")) {
        report_library(cudnnShimOpenWith(&(cudnnShimOptions){.path = value, .isolation = CUDNN_SHIM_ISOLATE_ALWAYS}));
    } else if (!strcmp(command, "parts")) {
        cudnnShimListInstalls(&(cudnnShimOptions){.path = value}, list_install, NULL);
        puts("");
    } else if (!strcmp(command, "version")) {
        printf("%lu\n", (unsigned long)cudnnGetVersion());
    } else if (!strcmp(command, "tensor")) {
        report(measure_tensor(*value ? atoi(value) : 2));
    } else if (!strcmp(command, "finalize")) {
        report(finalize_tensor());
    } else if (!strcmp(command, "create")) {
        report(cudnnCreate(&handle));
    } else if (!strcmp(command, "race")) {
        report(race());
    } else if (!strcmp(command, "all")) {
        puts(cudnnShimResolveAll() ? "ok" : cudnnShimLastError());
    } else {
#ifdef _WIN32
        run_windows_command(command, value);
#else
        exit(2);
#endif
    }
    puts("--");
    fflush(stdout);
}

#ifdef _WIN32
int wmain(int count, wchar_t **words)
{
    char command[4096];
    for (int i = 1; i < count; i++)
        if (WideCharToMultiByte(CP_UTF8, 0, words[i], -1, command, sizeof command, NULL, NULL)) run_command(command);
    return 0;
}
#else
int main(int count, char **words)
{
    for (int i = 1; i < count; i++) run_command(words[i]);
    return 0;
}
#endif
