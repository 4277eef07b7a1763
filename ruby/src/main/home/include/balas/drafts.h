/*
 * Making a short String or Array without a crossing. A draft is a slot whose contents lie in the world's scratch
 * space. Java makes the object when it first needs it: see Drafts.java.
 */

BALAS_INLINE struct balas_sequence *balas_new_draft(VALUE flags, long size) {
  struct balas_world *world = balas_world;
  char *contents = world->scratch;
  if (world->scratch_end - contents < size) return NULL;
  if (world->spare_count == 0) balas_add_spare_slots();
  if (world->spare_count == 0 || world->scratch != contents) return NULL;
  struct balas_sequence *draft = world->spare_slots[--world->spare_count];
  world->scratch = contents + ((size + 7) & -8L);
  draft->basic.flags = flags;
  draft->basic.klass = size;
  draft->basic.stamp = ULONG_MAX;
  draft->length = 0;
  draft->elements = NULL;
  draft->drafted = contents;
  return draft;
}

/* Null unless the value is a draft that can still be changed. */
BALAS_INLINE struct balas_sequence *balas_open_draft(VALUE value, int type) {
  struct balas_sequence *slot = (struct balas_sequence *)value;
  bool drafted = value != 0 && (value & 7) == 0 && slot->basic.stamp == ULONG_MAX;
  return drafted && (slot->basic.flags & (BALAS_T_MASK | BALAS_FROZEN)) == (VALUE)type ? slot : NULL;
}

BALAS_INLINE VALUE balas_string(const char *bytes, long length, int encoding) {
  VALUE flags = BALAS_T_STRING | (VALUE)encoding << BALAS_ENCODING_SHIFT;
  struct balas_sequence *draft = bytes && (unsigned long)length <= 256 ? balas_new_draft(flags, length) : NULL;
  if (draft == NULL) return balas_new_string(bytes, length, encoding);
  __builtin_memcpy(draft->drafted, bytes, length);
  draft->length = length;
  return (VALUE)draft;
}

BALAS_INLINE VALUE balas_text(const char *text, int encoding) {
  return balas_string(text, text ? (long)__builtin_strlen(text) : balas_null_pointer(), encoding);
}

BALAS_API VALUE rb_str_new(const char *bytes, long length) { return balas_string(bytes, length, 0); }
BALAS_API VALUE rb_utf8_str_new(const char *bytes, long length) { return balas_string(bytes, length, 1); }
BALAS_API VALUE rb_usascii_str_new(const char *bytes, long length) { return balas_string(bytes, length, 2); }
BALAS_API VALUE rb_str_new_cstr(const char *text) { return balas_text(text, 0); }
BALAS_API VALUE rb_utf8_str_new_cstr(const char *text) { return balas_text(text, 1); }
BALAS_API VALUE rb_usascii_str_new_cstr(const char *text) { return balas_text(text, 2); }
BALAS_API VALUE rb_enc_str_new(const char *bytes, long length, rb_encoding *encoding) {
  return balas_string(bytes, length, encoding ? encoding->ruby_encoding_index : 0);
}

BALAS_API VALUE rb_enc_associate(VALUE value, rb_encoding *encoding) {
  struct balas_sequence *draft = balas_open_draft(value, BALAS_T_STRING);
  if (draft == NULL || encoding == NULL) return balas_set_encoding(value, encoding);
  draft->basic.flags = (uint32_t)draft->basic.flags | (VALUE)encoding->ruby_encoding_index << BALAS_ENCODING_SHIFT;
  return value;
}

BALAS_API VALUE rb_obj_freeze(VALUE value) {
  if (!balas_open_draft(value, BALAS_T_STRING) && !balas_open_draft(value, BALAS_T_ARRAY)) return balas_freeze(value);
  ((struct RBasic *)value)->flags |= BALAS_FROZEN;
  return value;
}

BALAS_API VALUE rb_ary_new_capa(long capacity) {
  bool small = (unsigned long)capacity <= 64;
  struct balas_sequence *draft = small ? balas_new_draft(BALAS_T_ARRAY, sizeof(VALUE) * (capacity ? capacity : 4)) : NULL;
  return draft != NULL ? (VALUE)draft : balas_new_array(capacity);
}

BALAS_API VALUE rb_ary_new(void) { return rb_ary_new_capa(0); }

/* Appends, if the array is a draft of that length with room for more. Its klass holds the room. */
BALAS_INLINE bool balas_draft_element(VALUE array, const long *length, VALUE element) {
  struct balas_sequence *draft = balas_open_draft(array, BALAS_T_ARRAY);
  if (!draft || (length && *length != draft->length) || sizeof(VALUE) * draft->length >= draft->basic.klass) return false;
  ((VALUE *)draft->drafted)[draft->length++] = element;
  return true;
}

BALAS_API VALUE rb_ary_push(VALUE array, VALUE element) {
  return balas_draft_element(array, NULL, element) ? array : balas_push(array, element);
}

BALAS_API void rb_ary_store(VALUE array, long index, VALUE element) {
  if (!balas_draft_element(array, &index, element)) balas_store(array, index, element);
}

#define rb_str_new_static rb_str_new
#define rb_utf8_str_new_static rb_utf8_str_new
#define rb_usascii_str_new_static rb_usascii_str_new
#define rb_enc_str_new_static rb_enc_str_new
#define rb_str_buf_new_cstr rb_str_new_cstr
#define rb_str_freeze rb_obj_freeze
#define rb_ary_freeze rb_obj_freeze
#define rb_hash_freeze rb_obj_freeze
#define rb_ary_hidden_new rb_ary_new_capa
