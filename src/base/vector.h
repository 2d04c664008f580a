/* Marks for loops that the compiler turns into vector code. */
#ifndef FJELL_BASE_VECTOR_H
#define FJELL_BASE_VECTOR_H

/* Compiles a static function once per instruction set; the loader picks one. Every clone gives
 * the same bits. Clang exports the resolver, so the name must be unique in the program. */
#ifdef HAVE_TARGET_CLONES
#define VECTORIZED __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define VECTORIZED
#endif

/* A helper that has to be inlined, to take on the instruction set of the clone that calls it. */
#define KERNEL_PART static inline __attribute__((always_inline))

/* Goes before a loop over more arrays than the compiler will check for overlap. */
#ifdef __clang__
#define ARRAYS_DO_NOT_OVERLAP
#else
#define ARRAYS_DO_NOT_OVERLAP _Pragma("GCC ivdep")
#endif

enum { VECTOR_LANES = 16 };

#define VECTOR_ALIGNED _Alignas(VECTOR_LANES * sizeof(float))

/* Rounds a length up so that a loop over it has no scalar tail. */
KERNEL_PART int vector_padded(int count)
{
    return (count + VECTOR_LANES - 1) & -VECTOR_LANES;
}

#endif
