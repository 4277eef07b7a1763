/* Allocation, which is counted so that the collector knows what C holds; and C's part in a collection. */

static void count(long change) { __atomic_fetch_add(&balas_world->allocated, change, __ATOMIC_RELAXED); }

/* As realloc. */
static void *resize(void *block, size_t size) {
  long before = malloc_usable_size(block);
  void *resized = realloc(block, size ? size : 1);
  if (resized != NULL && balas_world != NULL) count(malloc_usable_size(resized) - before);
  return resized;
}

static void *fail_for_memory(void *unused) {
  (void)unused;
  rb_memerror();
}

void *ruby_xrealloc(void *block, size_t size) {
  void *resized = resize(block, size);
  return resized != NULL ? resized : rb_thread_call_with_gvl(fail_for_memory, NULL);
}

static size_t product(size_t count, size_t size) {
  size_t total;
  if (__builtin_mul_overflow(count, size, &total)) {
    rb_raise(rb_eArgError, "integer overflow: %zu * %zu > %zu", count, size, SIZE_MAX);
  }
  return total;
}

void *ruby_xrealloc2(void *block, size_t count, size_t size) { return ruby_xrealloc(block, product(count, size)); }
void *ruby_xmalloc(size_t size) { return ruby_xrealloc(NULL, size); }
void *ruby_xmalloc2(size_t count, size_t size) { return ruby_xrealloc2(NULL, count, size); }
void *ruby_xcalloc(size_t count, size_t size) { return memset(ruby_xmalloc2(count, size), 0, count * size); }
char *ruby_strdup(const char *text) { return strcpy(ruby_xmalloc(strlen(text) + 1), text); }

void ruby_xfree(void *block) {
  if (balas_world != NULL) count(-malloc_usable_size(block));
  free(block);
}

static void mark_buffer(void *buffer) {
  rb_gc_mark_locations(buffer, (VALUE *)buffer + malloc_usable_size(buffer) / sizeof(VALUE));
}

void *rb_alloc_tmp_buffer2(volatile VALUE *holder, long count, size_t size) {
  if (count < 0) rb_raise(rb_eArgError, "negative buffer size (or size too big)");
  *holder = rb_data_object_zalloc(0, product(count, size), mark_buffer, ruby_xfree);
  return DATA_PTR(*holder);
}

void rb_free_tmp_buffer(volatile VALUE *holder) {
  if (*holder != 0) {
    ruby_xfree(DATA_PTR(*holder));
    DATA_PTR(*holder) = NULL;
    *holder = 0;
  }
}

void rb_gc_mark(VALUE value) {
  struct balas_world *world = balas_world;
  if (!world->marking || (SPECIAL_CONST_P(value) && !SYMBOL_P(value))) return;
  if (world->mark_count == world->mark_capacity) {
    world->marks = ruby_xrealloc2(world->marks, 2 * world->mark_capacity + 64, sizeof(VALUE));
    world->mark_capacity = 2 * world->mark_capacity + 64;
  }
  world->marks[world->mark_count++] = value;
}

void rb_gc_mark_locations(const VALUE *from, const VALUE *end) {
  while (from < end) rb_gc_mark(*from++);
}

static void mark_data(VALUE object) {
  char *data = DATA_PTR(object);
  const rb_data_type_t *type = RTYPEDDATA_P(object) ? RTYPEDDATA_TYPE(object) : NULL;
  RUBY_DATA_FUNC mark = type ? type->function.dmark : RDATA(object)->dmark;
  if (data == NULL || mark == NULL) return;
  if (type && type->flags & RUBY_TYPED_DECL_MARKING) {
    for (const size_t *offset = (const size_t *)mark; *offset != RUBY_REF_END; offset++) {
      rb_gc_mark(*(VALUE *)(data + *offset));
    }
  } else {
    mark(data);
  }
}

static void free_data(VALUE object) {
  void *data = DATA_PTR(object);
  const rb_data_type_t *type = RTYPEDDATA_P(object) ? RTYPEDDATA_TYPE(object) : NULL;
  RUBY_DATA_FUNC release = type ? type->function.dfree : RDATA(object)->dfree;
  if (data == NULL) return;
  if (release != NULL && release != RUBY_DEFAULT_FREE) release(data);
  if (release == RUBY_DEFAULT_FREE || (type && type->flags & RUBY_TYPED_EMBEDDABLE)) ruby_xfree(data);
  DATA_PTR(object) = NULL;
}

static size_t size_data(VALUE object) {
  size_t (*size)(const void *) = RTYPEDDATA_P(object) ? RTYPEDDATA_TYPE(object)->function.dsize : NULL;
  return size != NULL && DATA_PTR(object) != NULL ? size(DATA_PTR(object)) : 0;
}
