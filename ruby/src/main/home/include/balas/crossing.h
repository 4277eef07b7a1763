/*
 * How C asks Java for something. C runs on a stack of its own, and a request switches back to the thread's, so that
 * the call from Java returns. Java serves the request and calls again. No Java frame is ever above a C frame, so
 * fibers can switch, and an exception simply leaves the C frames behind.
 */

/* Lies at the top of each native stack. */
struct balas_stack {
  void *java_sp;
  int *errno_place;
  VALUE result;
  char *lowest;
  long signal;
  void *fault_address;
  long padding[2];
};

/* What one runtime shares with all of its extensions. */
struct balas_world {
  struct balas_stack *current;
  unsigned long epoch;
  long allocated;
  VALUE *marks;
  long mark_count;
  long mark_capacity;
  long marking;
  char *slots;
  long slot_count;
  unsigned long outside_key;
  /* The latest epoch known to have no $! and no default internal encoding. */
  unsigned long plain_epoch;
  char *scratch;
  char *scratch_end;
  long spare_count;
  struct balas_sequence *spare_slots[BALAS_SPARE_SLOTS];
  rb_encoding *encodings[BALAS_MOST_ENCODINGS];
};

extern struct balas_world *balas_world;

#define BALAS_INLINE extern __inline__ __attribute__((gnu_inline, always_inline))

/* The edge compiles each function once more, for code that takes its address. */
#ifndef BALAS_API
#define BALAS_API BALAS_INLINE
/* Tells the loader that this extension's methods need their caller's frame. */
#define BALAS_USES_FRAME __asm__(".pushsection balas_frame_users,\"a\"\n.byte 1\n.popsection")
#endif

/*
 * The first word is the request, and becomes the answer. Inlined, the switch leaves calls and returns paired, which
 * spares two mispredictions. It names every register, so that all live VALUEs are on the stack, where Java seeks them.
 */
BALAS_INLINE VALUE balas_cross_from(struct balas_stack *stack, VALUE *words) {
#if defined(__x86_64__)
  VALUE *passed = words;
  __asm__ volatile(
      "lea -128(%%rsp), %%rsp\n\tpush %%rbp\n\tlea 1f(%%rip), %%rax\n\tpush %%rax\n\tjmp balas_leave\n"
      "1:\tpop %%rbp\n\tlea 128(%%rsp), %%rsp"
      : "+D"(stack), "+S"(passed)
      :
      : "rax", "rbx", "rcx", "rdx", "r8", "r9", "r10", "r11", "r12", "r13", "r14", "r15", "xmm0", "xmm1", "xmm2",
        "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", "xmm9", "xmm10", "xmm11", "xmm12", "xmm13", "xmm14", "xmm15",
#ifdef __AVX512F__
        "xmm16", "xmm17", "xmm18", "xmm19", "xmm20", "xmm21", "xmm22", "xmm23", "xmm24", "xmm25", "xmm26", "xmm27",
        "xmm28", "xmm29", "xmm30", "xmm31", "k0", "k1", "k2", "k3", "k4", "k5", "k6", "k7",
#endif
        "st", "st(1)", "st(2)", "st(3)", "st(4)", "st(5)", "st(6)", "st(7)", "cc", "memory");
#elif defined(__aarch64__)
  extern void balas_leave(struct balas_stack *, VALUE *);
  balas_leave(stack, words);
#else
#error "Balas runs C extensions on x86-64 and AArch64"
#endif
  return words[0];
}

BALAS_INLINE VALUE balas_cross(VALUE *words) { return balas_cross_from(balas_world->current, words); }

BALAS_INLINE VALUE balas_bits_of(double number) {
  VALUE bits;
  __builtin_memcpy(&bits, &number, sizeof bits);
  return bits;
}

BALAS_INLINE double balas_double_of(VALUE bits) {
  double number;
  __builtin_memcpy(&number, &bits, sizeof number);
  return number;
}
