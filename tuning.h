// setup.py puts this ahead of the C that mypyc generates, for gcc and clang.

// Wrappers for interpreted callers are most of the code, and a module's body runs once.
#define RARE __attribute__((cold))
#ifdef __clang__
#define RUNS_ONCE RARE
#else
#define RUNS_ONCE RARE __attribute__((optimize("O0")))
#endif

// Error paths stay out of the hot code, and a pause, which is no Exception, builds no traceback.
static __attribute__((cold, noinline)) void
add_traceback(const char *file, const char *function, int line, PyObject *globals) {
    if (PyErr_ExceptionMatches(PyExc_Exception)) CPy_AddTraceback(file, function, line, globals);
}
#define CPy_AddTraceback add_traceback

// The engine's objects never nest deeply, so freeing one needs no guard against recursion.
#undef CPy_TRASHCAN_BEGIN
#undef CPy_TRASHCAN_END
#define CPy_TRASHCAN_BEGIN(object, dealloc) {
#define CPy_TRASHCAN_END(object) }
