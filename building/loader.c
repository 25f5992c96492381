/* Gives a group's library the function `run`, through which painchance/compiled.py imports its
   modules. mypyc would otherwise make one more library for each module, to do just this. */
#include <Python.h>

PyObject *MYPYC_INIT(void);

/* The library holds a capsule for each module, with the function that makes it and runs its body. */
static PyObject *run(PyObject *library, PyObject *capsule)
{
    void *function = PyCapsule_GetPointer(capsule, PyCapsule_GetName(capsule));
    return function ? ((PyObject *(*)(void))function)() : NULL;
}

static PyMethodDef functions[] = {{"run", run, METH_O, NULL}, {NULL}};

PyMODINIT_FUNC LIBRARY_INIT(void)
{
    PyObject *library = MYPYC_INIT();
    if (library && PyModule_AddFunctions(library, functions) < 0)
        Py_CLEAR(library);
    return library;
}
