/* Allocation, and telling the collector what C holds. */

void *ruby_xmalloc(size_t);
void *ruby_xmalloc2(size_t, size_t);
void *ruby_xcalloc(size_t, size_t);
void *ruby_xrealloc(void *, size_t);
void *ruby_xrealloc2(void *, size_t, size_t);
void ruby_xfree(void *);
char *ruby_strdup(const char *);
#define xmalloc ruby_xmalloc
#define xmalloc2 ruby_xmalloc2
#define xcalloc ruby_xcalloc
#define xrealloc ruby_xrealloc
#define xrealloc2 ruby_xrealloc2
#define xfree ruby_xfree

#define ALLOC(type) ((type *)ruby_xmalloc(sizeof(type)))
#define ALLOC_N(type, count) ((type *)ruby_xmalloc2(count, sizeof(type)))
#define ZALLOC(type) ZALLOC_N(type, 1)
#define ZALLOC_N(type, count) ((type *)ruby_xcalloc(count, sizeof(type)))
#define REALLOC_N(pointer, type, count) ((pointer) = (type *)ruby_xrealloc2((void *)(pointer), count, sizeof(type)))
#define ALLOCA_N(type, count) ((type *)alloca(sizeof(type) * (count)))
#define RB_ALLOC ALLOC
#define RB_ALLOC_N ALLOC_N
#define RB_ZALLOC ZALLOC
#define RB_ZALLOC_N ZALLOC_N
#define RB_REALLOC_N REALLOC_N

/* A buffer that keeps the VALUEs in it alive, and that is freed even if an exception skips ALLOCV_END. */
void *rb_alloc_tmp_buffer2(volatile VALUE *, long, size_t);
void rb_free_tmp_buffer(volatile VALUE *);
#define rb_alloc_tmp_buffer(holder, size) rb_alloc_tmp_buffer2(holder, size, 1)
#define ALLOCV_N(type, holder, count) \
  ((type *)((size_t)(count) < 1024 / sizeof(type) ? ((holder) = 0, alloca(sizeof(type) * (count))) \
                                                  : rb_alloc_tmp_buffer2(&(holder), count, sizeof(type))))
#define ALLOCV(holder, size) ((void *)ALLOCV_N(char, holder, size))
#define ALLOCV_END(holder) rb_free_tmp_buffer(&(holder))
#define RB_ALLOCV ALLOCV
#define RB_ALLOCV_N ALLOCV_N
#define RB_ALLOCV_END ALLOCV_END

#define MEMZERO(to, type, count) memset(to, 0, sizeof(type) * (count))
#define MEMCPY(to, from, type, count) memcpy(to, from, sizeof(type) * (count))
#define MEMMOVE(to, from, type, count) memmove(to, from, sizeof(type) * (count))
#define MEMCMP(one, other, type, count) memcmp(one, other, sizeof(type) * (count))

void rb_gc_mark(VALUE);
void rb_gc_mark_locations(const VALUE *, const VALUE *);
static inline void rb_gc_mark_movable(VALUE value) { rb_gc_mark(value); }
static inline void rb_gc_mark_maybe(VALUE value) { rb_gc_mark(value); }
static inline int rb_during_gc(void) { return (int)balas_world->marking; }
static inline void rb_gc_adjust_memory_usage(ssize_t change) { balas_world->allocated += change; }

/* No VALUE ever moves, and mark functions run whether or not anything was written. */
static inline VALUE rb_gc_location(VALUE value) { return value; }
static inline void rb_gc_mark_and_move(VALUE *place) { rb_gc_mark(*place); }
static inline VALUE balas_write(VALUE holder, VALUE *place, VALUE value) {
  *place = value;
  return holder;
}
static inline VALUE balas_written(VALUE holder, VALUE value) { return (void)value, holder; }
#define RB_OBJ_WRITE(holder, place, value) balas_write((VALUE)(holder), (VALUE *)(place), (VALUE)(value))
#define RB_OBJ_WRITTEN(holder, old, value) ((void)(old), balas_written((VALUE)(holder), (VALUE)(value)))
#define RB_OBJ_WB_UNPROTECT(holder) balas_written((VALUE)(holder), Qnil)
#define rb_gc_writebarrier(holder, value) ((void)balas_written(holder, value))
#define rb_gc_writebarrier_unprotect(holder) ((void)(holder))

#define RB_GC_GUARD(variable) \
  (*__extension__({ \
    volatile VALUE *balas_guarded = &(variable); \
    __asm__ volatile("" : : "m"(*balas_guarded)); \
    balas_guarded; \
  }))
