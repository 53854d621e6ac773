/* Locks that survive constructors and fork().
 *
 * A real lock around dlopen() deadlocks against a constructor that makes its first call while it holds the system
 * loader's lock. So loading is written to be right without one: each step may run twice, and results are published
 * atomically. The gate only spares threads that duplicate work and keeps fork() away from a half-loaded library.
 * Whoever has waited long enough walks past it. */

enum { GATE_PATIENCE_MS = 250, GATE_FORK_PATIENCE_MS = 2000 };

static shim_flag gate_closed, gate_knows_of_forks;
static SHIM_THREAD_LOCAL bool gate_inside, gate_held, gate_held_for_fork;

/* Guards writes to the call table. It is never held across a call out of the shim. */
static shim_flag table_locked;

static void table_lock(void)
{
    for (int tries = 0; !shim_flag_claim(&table_locked); tries++)
        if (tries > 1000) platform_nap();
}

static void table_unlock(void) { shim_flag_clear(&table_locked); }

static bool gate_wait(int patience)
{
    while (!shim_flag_claim(&gate_closed)) {
        if (patience-- == 0) return false;
        platform_nap();
    }
    return true;
}

static void gate_before_fork(void)
{
    gate_held_for_fork = !gate_inside && gate_wait(GATE_FORK_PATIENCE_MS);
    table_lock();
}

static void gate_in_parent(void)
{
    table_unlock();
    if (gate_held_for_fork) shim_flag_clear(&gate_closed);
}

static void gate_in_child(void)
{
    table_unlock();
    if (!gate_held) shim_flag_clear(&gate_closed); /* Any other holder did not come along. */
}

/* A thread that was cancelled inside would leave the gate closed. */
static void gate_defer_cancellation(bool defer)
{
#ifdef _WIN32
    (void)defer;
#else
    static SHIM_THREAD_LOCAL int before;
    pthread_setcancelstate(defer ? PTHREAD_CANCEL_DISABLE : before, &before);
#endif
}

static bool gate_enter(void)
{
    if (gate_inside)
        return shim_fail(SHIM_NO_LIBRARY, SHIM_TITLE " was called from a constructor while this thread was loading it");
    if (shim_flag_claim(&gate_knows_of_forks)) platform_at_fork(gate_before_fork, gate_in_parent, gate_in_child);
    gate_defer_cancellation(true);
    gate_inside = true;
    gate_held = gate_wait(GATE_PATIENCE_MS);
    return true;
}

static void gate_leave(void)
{
    if (gate_held) shim_flag_clear(&gate_closed);
    gate_inside = gate_held = false;
    gate_defer_cancellation(false);
}
