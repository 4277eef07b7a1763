/* Arrays, hashes and structs, and the hash table for C's own data. */

static inline long rb_array_len(VALUE array) { return ((struct balas_sequence *)balas_described(array))->length; }
#define RARRAY_LEN rb_array_len
#define RARRAY_LENINT(array) rb_long2int(RARRAY_LEN(array))
#define RARRAY_AREF rb_ary_entry
#define RARRAY_ASET rb_ary_store
#define RARRAY_PTR balas_array_elements
#define RARRAY_CONST_PTR(array) ((const VALUE *)RARRAY_PTR(array))
#define rb_array_const_ptr RARRAY_CONST_PTR
#define RARRAY_PTR_USE(array, name, statement) \
  do { \
    VALUE *name = RARRAY_PTR(array); \
    statement; \
  } while (0)

VALUE rb_ary_new_from_args(long, ...);
#define rb_ary_new2 rb_ary_new_capa
#define rb_ary_new3 rb_ary_new_from_args
#define rb_ary_new4 rb_ary_new_from_values
#define rb_ary_tmp_new rb_ary_hidden_new

static inline void rb_mem_clear(VALUE *values, long count) {
  while (count > 0) values[--count] = Qnil;
}

#define RHASH_SIZE rb_hash_size_num
#define RHASH_EMPTY_P(hash) (RHASH_SIZE(hash) == 0)
#define RHASH_IFNONE rb_hash_ifnone
#define RHASH_SET_IFNONE rb_hash_set_ifnone

VALUE rb_struct_define(const char *, ...);
VALUE rb_struct_define_under(VALUE, const char *, ...);
VALUE rb_data_define(VALUE, ...);
VALUE rb_struct_new(VALUE, ...);
#define RSTRUCT_LEN(record) NUM2LONG(rb_struct_size(record))
#define RSTRUCT_GET(record, index) rb_struct_aref(record, INT2NUM(index))
#define RSTRUCT_SET(record, index, value) rb_struct_aset(record, INT2NUM(index), value)

enum st_retval { ST_CONTINUE = BALAS_CONTINUE, ST_STOP = BALAS_STOP, ST_DELETE = BALAS_DELETE, ST_CHECK, ST_REPLACE };
#define ST_DATA_T_DEFINED 1

struct st_hash_type {
  int (*compare)(st_data_t, st_data_t);
  st_index_t (*hash)(st_data_t);
};

typedef struct st_table {
  const struct st_hash_type *type;
  st_index_t num_entries;
  struct st_entry *entries;
  st_index_t *buckets;
  st_index_t used;
  st_index_t capacity;
  unsigned long packings;
} st_table;

typedef int st_foreach_callback_func(st_data_t, st_data_t, st_data_t);
typedef int st_update_callback_func(st_data_t *, st_data_t *, st_data_t, int);

extern const struct st_hash_type balas_number_keys, balas_text_keys, balas_caseless_keys;
st_table *st_init_table(const struct st_hash_type *);
int st_lookup(st_table *, st_data_t, st_data_t *);
int st_get_key(st_table *, st_data_t, st_data_t *);
int st_insert(st_table *, st_data_t, st_data_t);
void st_add_direct(st_table *, st_data_t, st_data_t);
int st_delete(st_table *, st_data_t *, st_data_t *);
int st_update(st_table *, st_data_t, st_update_callback_func *, st_data_t);
int st_foreach(st_table *, st_foreach_callback_func *, st_data_t);
#define st_foreach(table, visit, data) st_foreach(table, (st_foreach_callback_func *)(visit), data)
st_table *st_copy(st_table *);
void st_clear(st_table *);
void st_free_table(st_table *);
size_t st_memsize(const st_table *);
void rb_mark_tbl(st_table *);
void rb_mark_set(st_table *);
void rb_mark_hash(st_table *);
#define st_init_numtable() st_init_table(&balas_number_keys)
#define st_init_strtable() st_init_table(&balas_text_keys)
#define st_init_strcasetable() st_init_table(&balas_caseless_keys)
#define st_init_table_with_size(type, size) ((void)(size), st_init_table(type))
#define st_init_numtable_with_size(size) st_init_table_with_size(&balas_number_keys, size)
#define st_init_strtable_with_size(size) st_init_table_with_size(&balas_text_keys, size)
#define st_init_strcasetable_with_size(size) st_init_table_with_size(&balas_caseless_keys, size)
#define st_foreach_safe st_foreach
#define st_is_member(table, key) st_lookup(table, key, NULL)
#define st_table_size(table) ((table)->num_entries)

static inline st_index_t st_hash_uint(st_index_t hash, st_index_t more) {
  hash = (hash ^ more) * 0x9e3779b97f4a7c15UL;
  return hash ^ hash >> 32;
}
static inline st_index_t st_hash_end(st_index_t hash) { return st_hash_uint(hash, 0); }
static inline st_index_t st_numhash(st_data_t key) { return key; }
static inline int st_numcmp(st_data_t one, st_data_t other) { return one != other; }
st_index_t st_hash(const void *, size_t, st_index_t);
/* The world's address differs in each process. */
static inline st_index_t rb_hash_start(st_index_t hash) { return st_hash_uint(hash, (st_index_t)balas_world); }
static inline st_index_t rb_memhash(const void *bytes, long count) { return st_hash(bytes, count, rb_hash_start(0)); }
#define st_hash_start(hash) ((st_index_t)(hash))
#define st_hash_uint32 st_hash_uint
#define rb_hash_uint st_hash_uint
#define rb_hash_uint32 st_hash_uint
#define rb_hash_end st_hash_end
