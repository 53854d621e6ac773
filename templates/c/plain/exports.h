/* How the shim defines the library's names. */

#ifdef __GNUC__
#define SHIM_TEXT_(text) #text
#define SHIM_TEXT(text) SHIM_TEXT_(text)
/* The definition has a name of its own and takes the library's only as a symbol. So it inherits no attribute from the
 * header, such as a default visibility, while the first declaration still has the compiler check its type. */
#define SHIM_DECLARE(name, symbol) \
    extern shim_type_##name name; \
    SHIM_API shim_type_##name shim_export_##name __asm__(SHIM_TEXT(__USER_LABEL_PREFIX__) symbol);
#define SHIM_EXPORT(name) shim_export_##name
#if !defined(__clang__) && __GNUC__ >= 11
#pragma GCC diagnostic ignored "-Wvla-parameter"
#endif
#pragma GCC diagnostic ignored "-Wignored-qualifiers"
#else
#define SHIM_DECLARE(name, symbol)
#define SHIM_EXPORT(name) name
#endif
