/* Compresses in memory and through a file: a variadic call, a shadowing macro, and renamed offsets. */
#include <stdio.h>
#include <string.h>
#include <zlib.h>
#ifdef SHIMMED
#include <zlib_shim.h>
#endif

int main(void)
{
#ifdef SHIMMED
    if (!zlibShimAvailable()) return puts("fallback") < 0;
#endif
    unsigned char text[4000], packed[4200], unpacked[4000];
    for (size_t i = 0; i < sizeof text; i++) text[i] = (unsigned char)(i * i % 17);
    uLongf packed_size = sizeof packed, unpacked_size = sizeof unpacked;
    if (compress2(packed, &packed_size, text, sizeof text, 9) != Z_OK) return 1;
    if (uncompress(unpacked, &unpacked_size, packed, packed_size) != Z_OK) return 1;
    printf("%s %lu %lx\n", zlibVersion(), packed_size, crc32(0, packed, (uInt)packed_size));
    printf("round trip %s\n", memcmp(text, unpacked, sizeof text) ? "differs" : "agrees");

    gzFile file = gzopen("work.gz", "w");
    gzprintf(file, "%d %.2f %s %.1f", 7, 2.25, "words", -0.5);
    gzclose(file);
    file = gzopen("work.gz", "r");
    gzseek(file, 2, SEEK_SET);
    for (int letter; (letter = gzgetc(file)) != -1;) putchar(letter);
    printf("\nat %ld, then %d\n", (long)gztell(file), (gzgetc)(file));
    return gzclose(file);
}
