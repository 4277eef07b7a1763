/* The types of the API, and the constants that only C needs. Those that Java knows too are in numbers.h. */

typedef unsigned long VALUE;
typedef unsigned long ID;
#define SIGNED_VALUE long
#define LONG_LONG long long
#define rb_pid_t pid_t
#define rb_uid_t uid_t
#define rb_gid_t gid_t
#define rb_off_t off_t

#define PRI_LL_PREFIX "ll"
#define PRI_LONG_PREFIX "l"
#define PRI_INT_PREFIX ""
#define PRI_SHORT_PREFIX "h"
#define PRI_SIZE_PREFIX "z"
#define PRI_PTRDIFF_PREFIX "t"
#define PRI_VALUE_PREFIX "l"
#define PRI_TIMET_PREFIX "l"
#define PRIdVALUE "ld"
#define PRIuVALUE "lu"
#define PRIxVALUE "lx"
#define PRIXVALUE "lX"
#define PRIdSIZE "zd"
#define PRIuSIZE "zu"
#define PRIxSIZE "zx"
#define PRIdPTRDIFF "td"
/* A directive that the compiler accepts for a long, and a mark by which rb_sprintf knows it. */
#define PRIsVALUE "li\v"

typedef void (*RUBY_DATA_FUNC)(void *);

typedef struct rb_data_type_struct {
  const char *wrap_struct_name;
  struct {
    RUBY_DATA_FUNC dmark;
    RUBY_DATA_FUNC dfree;
    size_t (*dsize)(const void *);
    RUBY_DATA_FUNC dcompact;
    void *reserved[1];
  } function;
  const struct rb_data_type_struct *parent;
  void *data;
  VALUE flags;
} rb_data_type_t;

/*
 * A VALUE that is not immediate points to a slot, where Java describes the object. The type is always right. What
 * Ruby code can change is right only until the world's epoch passes the stamp.
 */
struct RBasic {
  VALUE flags;
  VALUE klass;
  unsigned long stamp;
};

/* The slot of a String or an Array. */
struct balas_sequence {
  struct RBasic basic;
  long length;
  void *elements;
  void *drafted;
};

struct RData {
  struct RBasic basic;
  RUBY_DATA_FUNC dmark;
  RUBY_DATA_FUNC dfree;
  void *data;
};

struct RTypedData {
  struct RBasic basic;
  const rb_data_type_t *type;
  VALUE typed_flag;
  void *data;
};

typedef unsigned char OnigUChar;
typedef unsigned int OnigCodePoint;
typedef struct OnigEncodingTypeST {
  const char *name;
  int min_enc_len;
  int max_enc_len;
  int ruby_encoding_index;
  int flags;
} OnigEncodingType;
typedef const OnigEncodingType *OnigEncoding;
typedef const OnigEncodingType rb_encoding;

typedef struct rb_io {
  VALUE self;
  VALUE pathv;
  VALUE tied_io_for_writing;
  int fd;
  int mode;
  FILE *stdio_file;
} rb_io_t;

struct RFile {
  struct RBasic basic;
  rb_io_t *fptr;
};

struct rb_io_encoding {
  rb_encoding *enc;
  rb_encoding *enc2;
  int ecflags;
  VALUE ecopts;
};
typedef struct rb_io_encoding rb_io_enc_t;

typedef struct {
  VALUE begin;
  VALUE end;
  VALUE step;
  int exclude_end;
} rb_arithmetic_sequence_components_t;

typedef unsigned long st_data_t;
typedef st_data_t st_index_t;
typedef uint32_t rb_event_flag_t;
typedef struct rb_vm_struct ruby_vm_t;
typedef struct rb_trace_arg_struct rb_trace_arg_t;

#define RB_BLOCK_CALL_FUNC_ARGLIST(yielded, data) VALUE yielded, VALUE data, int argc, const VALUE *argv, VALUE blockarg
typedef VALUE rb_block_call_func(RB_BLOCK_CALL_FUNC_ARGLIST(yielded, data));
typedef rb_block_call_func *rb_block_call_func_t;
typedef VALUE (*rb_alloc_func_t)(VALUE);
typedef VALUE rb_enumerator_size_func(VALUE, VALUE, VALUE);
typedef VALUE rb_gvar_getter_t(ID, VALUE *);
typedef void rb_gvar_setter_t(VALUE, ID, VALUE *);
typedef void rb_unblock_function_t(void *);
typedef VALUE rb_blocking_function_t(void *);

/* Any function. The macros in calls.h cast to it, as compilers no longer convert between function types. */
typedef void (*balas_function)(void);

typedef enum {
  RB_WARN_CATEGORY_NONE,
  RB_WARN_CATEGORY_DEPRECATED,
  RB_WARN_CATEGORY_EXPERIMENTAL,
  RB_WARN_CATEGORY_PERFORMANCE,
  RB_WARN_CATEGORY_STRICT_UNUSED_BLOCK
} rb_warning_category_t;
