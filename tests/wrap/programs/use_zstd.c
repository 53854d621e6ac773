/* Compresses, and takes a struct by value. */
#include <stdio.h>
#include <string.h>
#include <zstd.h>
#ifdef SHIMMED
#include <zstd_shim.h>
#endif

int main(void)
{
#ifdef SHIMMED
    if (!zstdShimAvailable()) return puts("fallback") < 0;
#endif
    char text[4000], packed[4200], unpacked[4000];
    for (size_t i = 0; i < sizeof text; i++) text[i] = (char)(i * i % 17);
    size_t size = ZSTD_compress(packed, sizeof packed, text, sizeof text, 7);
    if (ZSTD_isError(size) || ZSTD_decompress(unpacked, sizeof unpacked, packed, size) != sizeof text) return 1;
    ZSTD_bounds bounds = ZSTD_cParam_getBounds(ZSTD_c_windowLog);
    printf("%s %zu %d %d\n", ZSTD_versionString(), size, bounds.lowerBound, bounds.upperBound);
    printf("round trip %s\n", memcmp(text, unpacked, sizeof text) ? "differs" : "agrees");
    return 0;
}
