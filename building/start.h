/* The start of every C file of a group. */
#ifdef _MSC_VER
#pragma fp_contract(off) /* a fused multiply and add would round otherwise than the engines do */
#endif
#include <Python.h>
#include <CPy.h>
#ifndef __OPTIMIZE__ /* where nothing is inlined, so each test of a type would be a call */
#undef Py_TYPE
#define Py_TYPE(object) (((PyObject *)(object))->ob_type)
#endif
#if defined(__GNUC__) && !defined(_WIN32)
/* Or each use of a class or a constant from another file first loads its address. */
#pragma GCC visibility push(hidden)
#include GROUP_HEADER
#pragma GCC visibility pop
#else
#include GROUP_HEADER
#endif

/* What cutting.py calls in place of mypyc's own steps for an import. */
static inline PyObject *import_in_group(
    PyObject *name, PyObject *(*make)(void), int (*run)(PyObject *), CPyModule **module,
    CPyModuleCache *cache, CPyImportState *state, CPyModuleLockAPI *lock,
    PyObject *library_name, PyObject *suffix)
{
    if (CPyImport_IsInitialized(state))
        return CPyDict_GetItem(PyImport_GetModuleDict(), name);
    PyObject *library = CPyDict_GetItem(PyImport_GetModuleDict(), library_name);
    PyObject *file = library ? PyObject_GetAttrString(library, "__file__") : NULL;
    PyObject *made = NULL;
    if (file)
        made = CPyImport_ImportNative(name, make, run, module, cache, state, lock, file, suffix, 0);
    Py_XDECREF(library);
    Py_XDECREF(file);
    return made;
}
