// tuning.py puts this ahead of the C that mypyc generates, for gcc and clang.

// Wrappers for interpreted callers are most of the code, and a module's body runs once.
#ifdef __clang__
#define RARE __attribute__((cold))
#define VECTORISED
#else
#define RARE __attribute__((cold, optimize("O0")))
#define VECTORISED __attribute__((optimize("O3")))
#endif

// Error paths stay out of the hot code, and a pause, which is no Exception, builds no traceback.
static __attribute__((cold, noinline)) void
add_traceback(const char *file, const char *function, int line, PyObject *globals) {
    if (PyErr_ExceptionMatches(PyExc_Exception)) CPy_AddTraceback(file, function, line, globals);
}

// The common case of two calls into the runtime, where the compiler can see it.
static inline VecI64 append_i64(VecI64 numbers, int64_t number) {
    if (unlikely(!numbers.items || numbers.len >= Py_SIZE(VEC_I64_BUF(numbers))))
        return VecI64Api.append(numbers, number);
    numbers.items[numbers.len++] = number;
    return numbers;
}

static __attribute__((noinline)) VecI64 slice_i64(VecI64 numbers, int64_t start, int64_t end) {
    if (end > numbers.len) end = numbers.len;
    if (start < 0 || end <= start) return VecI64Api.slice(numbers, start, end);
    Py_ssize_t count = end - start;
    VecI64BufObject *copy = PyObject_NewVar(VecI64BufObject, Py_TYPE(VEC_I64_BUF(numbers)), count);
    if (copy == NULL) return (VecI64){-1, NULL};
    memcpy(copy->items, numbers.items + start, count * sizeof(int64_t));
    return (VecI64){count, copy->items};
}

static inline PyObject *list_item(PyObject *list, int64_t index) {
    if (unlikely((uint64_t)index >= (uint64_t)PyList_GET_SIZE(list)))
        return CPyList_GetItemInt64(list, index);
    return Py_NewRef(PyList_GET_ITEM(list, index));
}

// An engine's class is nearly always the object's own, or among its first few bases.
static inline int is_instance(void *object, PyTypeObject *type) {
    for (PyTypeObject *base = Py_TYPE((PyObject *)object); base; base = base->tp_base)
        if (likely(base == type)) return 1;
    return PyType_IsSubtype(Py_TYPE((PyObject *)object), type);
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
