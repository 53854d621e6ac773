/* How the shim defines the library's names. */

#ifdef __GNUC__
#define SHIM_TEXT_(text) #text
#define SHIM_TEXT(text) SHIM_TEXT_(text)
#ifdef _WIN64
/* A caller whose header says dllimport goes through this pointer. */
#define SHIM_IMPORT(name, symbol) shim_type_##name *shim_import_##name __asm__("__imp_" symbol) = shim_export_##name;
#pragma GCC diagnostic ignored "-Wattributes"
#ifdef __clang__
#pragma GCC diagnostic ignored "-Winconsistent-dllimport"
#endif
#else
#define SHIM_IMPORT(name, symbol)
#endif

/* The definition has a name of its own and takes the library's only as a symbol. So it inherits no attribute from the
 * header, such as a default visibility, while the first declaration still has the compiler check its type. */
#define SHIM_DECLARE(name, symbol) \
    extern shim_type_##name name; \
    SHIM_API shim_type_##name shim_export_##name __asm__(SHIM_TEXT(__USER_LABEL_PREFIX__) symbol); \
    SHIM_IMPORT(name, symbol)
#define SHIM_EXPORT(name) shim_export_##name
#if !defined(__clang__) && __GNUC__ >= 11
#pragma GCC diagnostic ignored "-Wvla-parameter"
#endif
#pragma GCC diagnostic ignored "-Wignored-qualifiers"
#else
#define SHIM_DECLARE(name, symbol)
#define SHIM_EXPORT(name) name
#endif
