/* fuzz_pe DLL PROVIDER ROUNDS: prints what the PE reader finds in DLL, then reads that many damaged copies of it. */

#define SHIM_READS_PE_ANYWHERE
#include "portable.h"

typedef struct {
    const unsigned char *data;
    size_t size;
} shim_file_view;

#include "pe.c"

static uint64_t next_random(void)
{
    static uint64_t state = 0x9e3779b97f4a7c15;
    state ^= state << 13, state ^= state >> 7, state ^= state << 17;
    return state;
}

static shim_file_view read_file(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file || fseek(file, 0, SEEK_END)) exit(2);
    size_t size = (size_t)ftell(file);
    unsigned char *data = malloc(size);
    rewind(file);
    if (fread(data, 1, size, file) != size) exit(2);
    fclose(file);
    return (shim_file_view){data, size};
}

/* Touches every byte of every string that the reader hands out. */
static bool read_everything(shim_file_view file, const shim_pe_image *provider, FILE *out)
{
    shim_pe_image image;
    if (shim_pe_parse(&image, file)) return false;
    const char *name = shim_pe_own_name(&image), *needed;
    unsigned numbers[3];
    fprintf(out, "name %s\n", name ? name : "none");
    if (shim_pe_file_version(&image, numbers)) fprintf(out, "version %u.%u.%u\n", numbers[0], numbers[1], numbers[2]);
    fprintf(out, "exports %d %d\n", shim_pe_find_export(&image, "cudnnConvolutionForward") != 0,
            shim_pe_find_export(&image, "cudnnNoSuchFunction") != 0);
    for (int i = 0; (needed = shim_pe_dependency(&image, i)); i++) {
        const char *unmet = shim_pe_unmet_import(&image, needed, provider);
        fprintf(out, "needs %s: %s\n", needed, unmet ? "unmet" : "met");
        if (unmet && strlen(unmet) >= SHIM_PE_LONGEST_NAME) abort();
    }
    return true;
}

int main(int count, char **words)
{
    if (count != 4) return 2;
    shim_file_view file = read_file(words[1]);
    shim_pe_image sound, provider;
    if (shim_pe_parse(&sound, file) || shim_pe_parse(&provider, read_file(words[2]))) return 1;
    read_everything(file, &provider, stdout);

    /* Nearly all of a DLL is code, so the damage is aimed at what the reader looks at. */
    uint64_t places[] = {0, shim_pe_number(&sound, 0x3c, 4), sound.sections, shim_pe_offset_of(&sound, sound.exports),
                         shim_pe_offset_of(&sound, sound.imports), shim_pe_offset_of(&sound, sound.resources),
                         shim_pe_offset_of(&sound, shim_pe_at(&sound, sound.exports + 32ull, 4)),
                         shim_pe_offset_of(&sound, shim_pe_at(&sound, sound.imports, 4))};
    uint32_t edges[] = {0, 1, 0x7fffffff, 0x80000000, 0xffffffff, 0xfffffff0, (uint32_t)file.size - 1, sound.resources};
    unsigned char *data = (unsigned char *)(uintptr_t)file.data;
    FILE *nowhere = fopen("/dev/null", "w");
    long accepted = 0, rounds = atol(words[3]);
    for (long round = 0; round < rounds; round++) {
        unsigned char *at[6], saved[6][4];
        int changes = 1 + (int)(next_random() % 6);
        for (int i = 0; i < changes; i++) {
            at[i] = data + places[next_random() % SHIM_COUNT(places)] + next_random() % 80 * 2;
            uint32_t value = next_random() % 2 ? edges[next_random() % SHIM_COUNT(edges)] : (uint32_t)next_random();
            memcpy(saved[i], at[i], 4);
            memcpy(at[i], &value, 1 + next_random() % 4);
        }
        if (round % 16) {
            accepted += read_everything(file, &provider, nowhere);
        } else { /* Cut short, in a block of its exact size so that the sanitizer sees a read past the end. */
            size_t size = next_random() % 1200;
            unsigned char *cut = memcpy(malloc(size + !size), data, size);
            accepted += read_everything((shim_file_view){cut, size}, &provider, nowhere);
            free(cut);
        }
        while (changes--) memcpy(at[changes], saved[changes], 4);
    }
    printf("accepted %ld\n", accepted);
    fclose(nowhere);
    free(data);
    free((void *)(uintptr_t)provider.file.data);
    return 0;
}
