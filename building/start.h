/* The start of every C file of a group. */
#ifdef _MSC_VER
#pragma fp_contract(off) /* a fused multiply and add would round otherwise than the engines do */
#endif
#include <Python.h>
#include <CPy.h>
#if defined(__GNUC__) && !defined(_WIN32)
/* Or each use of a class or a constant from another file first loads its address. */
#pragma GCC visibility push(hidden)
#include GROUP_HEADER
#pragma GCC visibility pop
#else
#include GROUP_HEADER
#endif
