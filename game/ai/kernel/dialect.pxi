# The kernel's types and primitives in C; `dialect.py` has them as plain Python.

import cython
from libc.math cimport exp, sqrt

ctypedef bint Flag
ctypedef short Short
ctypedef int Int
ctypedef unsigned long long Mask
ctypedef double Real

cdef extern from *:
    """
    static CYTHON_INLINE int scopa_count(unsigned long long mask) {
    #if defined(__GNUC__) && (defined(__POPCNT__) || defined(__aarch64__))
        return __builtin_popcountll(mask);
    #else
        mask -= (mask >> 1) & 0x5555555555555555ULL;
        mask = (mask & 0x3333333333333333ULL) + ((mask >> 2) & 0x3333333333333333ULL);
        mask = (mask + (mask >> 4)) & 0x0F0F0F0F0F0F0F0FULL;
        return (int)((mask * 0x0101010101010101ULL) >> 56);
    #endif
    }

    static CYTHON_INLINE int scopa_lowest(unsigned long long mask) {
    #if defined(__GNUC__)
        return __builtin_ctzll(mask);
    #else
        return scopa_count(~mask & (mask - 1));
    #endif
    }
    """
    Int count "scopa_count"(Mask mask) noexcept nogil
    Int lowest "scopa_lowest"(Mask mask) noexcept nogil
