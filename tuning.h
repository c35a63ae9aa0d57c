// tuning.py puts this ahead of the C that mypyc generates, for gcc and clang.

// Wrappers for interpreted callers are most of the code, and a module's body runs once.
#ifdef __clang__
#define RARE __attribute__((cold))
#else
#define RARE __attribute__((cold, optimize("O0")))
#endif

// Error paths stay out of the hot code, and a pause, which is no Exception, builds no traceback.
static __attribute__((cold, noinline)) void
add_traceback(const char *file, const char *function, int line, PyObject *globals) {
    if (PyErr_ExceptionMatches(PyExc_Exception)) CPy_AddTraceback(file, function, line, globals);
}

// A decision makes dozens of small acyclic objects. The last ones freed are kept, by size.
#ifdef Py_GIL_DISABLED
#define LARGEST_SPARE 0
#else
#define LARGEST_SPARE 256
#endif
static struct { int count; void *memory[15]; } spares[LARGEST_SPARE / sizeof(void *) + 1];
#define SPARES(size) spares[(size) / sizeof(void *)]

static inline int is_spared(PyTypeObject *type, size_t size) {
    return size <= LARGEST_SPARE && !PyType_IS_GC(type) && type->tp_basicsize == (Py_ssize_t)size;
}

static inline PyObject *allocate(PyTypeObject *type, size_t size) {
    if (!is_spared(type, size) || SPARES(size).count == 0) return type->tp_alloc(type, 0);
    void *memory = SPARES(size).memory[--SPARES(size).count];
    return PyObject_Init(memset(memory, 0, size), type);
}

static inline void release(PyObject *object, size_t size) {
    if (!is_spared(Py_TYPE(object), size) || SPARES(size).count == 15)
        Py_TYPE(object)->tp_free(object);
    else
        SPARES(size).memory[SPARES(size).count++] = object;
}
