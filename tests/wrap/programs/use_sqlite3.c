/* Runs a query through a callback, after a first call that is variadic, and reads a data symbol. */
#include <sqlite3.h>
#include <stdio.h>
#ifdef SHIMMED
#include <sqlite3_shim.h>
#define VERSION_TEXT sqlite3Shim_sqlite3_version()
#else
#define VERSION_TEXT sqlite3_version
#endif

static int print_row(void *data, int count, char **values, char **names)
{
    for (int i = 0; i < count; i++) fprintf(data, "%s=%s\n", names[i], values[i]);
    return 0;
}

int main(void)
{
#ifdef SHIMMED
    if (!sqlite3ShimAvailable()) return puts("fallback") < 0;
#endif
    char *script = sqlite3_mprintf("create table t(a, b); insert into t values (%Q, %f), ('x', %f);"
                                   "select min(a) as name, sum(b) as total from t", "it's", 1.25, 2.5);
    sqlite3 *database;
    if (sqlite3_open(":memory:", &database) || sqlite3_exec(database, script, print_row, stdout, NULL)) return 1;
    int enforced = -1;
    sqlite3_db_config(database, SQLITE_DBCONFIG_ENABLE_FKEY, 1, &enforced);
    printf("%d %s\n", enforced, VERSION_TEXT);
    sqlite3_free(script);
    return sqlite3_close(database);
}
