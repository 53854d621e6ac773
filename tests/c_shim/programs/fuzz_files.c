/* Feeds damaged files to everything in the shim that reads one. Alone it mutates one file with a fixed seed:
 *     fuzz_files FILE ROUNDS
 * With `clang -fsanitize=fuzzer,address -DCOVERAGE_GUIDED` it is a libFuzzer target. */
#define CUDNN_SHIM_LOADER_ONLY
#include <cudnn_shim.c>

static size_t parsed, refused;
static volatile size_t sink;

static void touch(const char *text, void *unused) { (void)unused, sink += text ? strlen(text) : 0; }

int LLVMFuzzerTestOneInput(const unsigned char *data, size_t size)
{
    static shim_install front;
    shim_image file;
    shim_file_name name;
    shim_ld_cache_each((shim_file_view){data, size}, "lib", touch, NULL);
    if (shim_elf_parse(&file, (shim_file_view){data, size})) return refused++, 0;
    touch(shim_image_own_name(&file), NULL);
    for (int i = 0; shim_image_dependency(&file, i); i++) {
        shim_name_parse(shim_image_dependency(&file, i), &name);
        touch(shim_image_unmet_import(&file, shim_image_dependency(&file, i), &file), NULL);
    }
    sink += shim_image_exports(&file, "cudnnGetVersion") + (size_t)shim_image_stamp(&file, "ops") + shim_elf_symbol_count(&file);
    front.front.file = &file;
    front.major = 9;
    front.part_count = 0;
    shim_install_read_front_strings(&front);
    return parsed++, 0;
}

#ifndef COVERAGE_GUIDED
int main(int count, char **arguments)
{
    static const unsigned char extremes[] = {0, 1, 0x7f, 0x80, 0xff};
    shim_file_view seed;
    if (count != 3 || shim_platform_view(arguments[1], &seed)) return 1;
    srand(1);
    for (int round = atoi(arguments[2]); round > 0; round--) {
        size_t size = rand() % 8 ? seed.size : 1 + (size_t)rand() % seed.size;
        unsigned char *copy = memcpy(malloc(size), seed.data, size);
        for (int changes = 1 + rand() % 12; changes > 0; changes--) {
            /* The headers and the symbol tables lie at the start. */
            size_t at = (size_t)rand() % (rand() % 2 && size > 1400 ? 1400 : size);
            copy[at] = rand() % 2 ? extremes[rand() % 5] : (unsigned char)rand();
        }
        LLVMFuzzerTestOneInput(copy, size);
        free(copy);
    }
    printf("%zu %zu\n", parsed, refused);
    return 0;
}
#endif
