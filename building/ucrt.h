/* For Zig on Windows, where we link with nothing but the system's C library (see zig.py).
   These are not in that library, but in the small one that MinGW would add to it. */
#include <Python.h>

#undef isnan
#undef isinf
#undef isfinite
#undef signbit
#define isnan __builtin_isnan
#define isinf __builtin_isinf
#define isfinite __builtin_isfinite
#define signbit __builtin_signbit

static inline int ucrt_fprintf(FILE *stream, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    int written = __stdio_common_vfprintf(0, stream, format, NULL, values);
    va_end(values);
    return written;
}

#define fprintf ucrt_fprintf
#define printf(...) ucrt_fprintf(stdout, __VA_ARGS__)
#define snprintf PyOS_snprintf
