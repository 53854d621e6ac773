/* How the shim defines the library's names. */

#ifdef __GNUC__
#define SHIM_TEXT_(text) #text
#define SHIM_TEXT(text) SHIM_TEXT_(text)
/* The definition has a name of its own and takes the library's only as a symbol. So it inherits no attribute from the
 * header, such as a default visibility, while the first declaration still has the compiler check its type. */
#define SHIM_DECLARE(name, symbol) \
    extern type_##name name; \
    SHIM_API type_##name export_##name __asm__(SHIM_TEXT(__USER_LABEL_PREFIX__) symbol);
#define SHIM_EXPORT(name) export_##name
#if !defined(__clang__) && __GNUC__ >= 11
#pragma GCC diagnostic ignored "-Wvla-parameter"
#endif
#pragma GCC diagnostic ignored "-Wignored-qualifiers"
#else
#define SHIM_DECLARE(name, symbol)
#define SHIM_EXPORT(name) name
#endif
