/* Streams, descriptors, threads and time. */

#define FMODE_READABLE BALAS_READABLE
#define FMODE_WRITABLE BALAS_WRITABLE
#define FMODE_READWRITE (FMODE_READABLE | FMODE_WRITABLE)
#define FMODE_BINMODE BALAS_BINARY
#define FMODE_SYNC BALAS_SYNC
#define FMODE_TTY 0x10
#define FMODE_DUPLEX 0x20
#define FMODE_APPEND BALAS_APPEND
#define FMODE_CREATE 0x80
#define FMODE_EXCL 0x400
#define FMODE_TRUNC 0x800
#define FMODE_TEXTMODE BALAS_TEXT
#define FMODE_EXTERNAL BALAS_EXTERNAL

typedef enum rb_io_event { RUBY_IO_READABLE = 1, RUBY_IO_PRIORITY = 2, RUBY_IO_WRITABLE = 4 } rb_io_event_t;
#define RB_WAITFD_IN RUBY_IO_READABLE
#define RB_WAITFD_PRI RUBY_IO_PRIORITY
#define RB_WAITFD_OUT RUBY_IO_WRITABLE
#define RUBY_IO_TIMEOUT_DEFAULT Qnil

struct RFile *balas_file(VALUE);
#define RFILE balas_file
#define GetOpenFile(io, pointer) rb_io_check_closed((pointer) = RFILE(rb_io_taint_check(io))->fptr)
#define RB_IO_POINTER GetOpenFile
void rb_io_check_initialized(rb_io_t *);
void rb_io_check_closed(rb_io_t *);
void rb_io_check_readable(rb_io_t *);
void rb_io_check_writable(rb_io_t *);
#define rb_io_check_byte_readable rb_io_check_readable
#define rb_io_check_char_readable rb_io_check_readable
void rb_io_set_nonblock(rb_io_t *);
FILE *rb_io_stdio_file(rb_io_t *);

VALUE rb_io_maybe_wait(int, VALUE, VALUE, VALUE);
int rb_io_maybe_wait_readable(int, VALUE, VALUE);
int rb_io_maybe_wait_writable(int, VALUE, VALUE);
int rb_wait_for_single_fd(int, int, struct timeval *);
int rb_io_wait_readable(int);
int rb_io_wait_writable(int);
#define rb_thread_wait_for_single_fd rb_wait_for_single_fd
static inline int rb_thread_wait_fd(int fd) { return rb_wait_for_single_fd(fd, RB_WAITFD_IN, NULL); }
static inline int rb_thread_fd_writable(int fd) { return rb_wait_for_single_fd(fd, RB_WAITFD_OUT, NULL); }

void rb_fd_fix_cloexec(int);
int rb_cloexec_open(const char *, int, mode_t);
int rb_cloexec_fcntl_dupfd(int, int);
int rb_cloexec_pipe(int[2]);
static inline int rb_cloexec_dup(int fd) { return rb_cloexec_fcntl_dupfd(fd, 3); }
#define rb_pipe rb_cloexec_pipe
/* Children inherit only what they are given, so no highest descriptor is kept. */
static inline void rb_update_max_fd(int fd) { (void)fd; }

typedef struct {
  int maxfd;
  fd_set *fdset;
} rb_fdset_t;
void rb_fd_init(rb_fdset_t *);
void rb_fd_term(rb_fdset_t *);
void rb_fd_zero(rb_fdset_t *);
void rb_fd_set(int, rb_fdset_t *);
void rb_fd_clr(int, rb_fdset_t *);
int rb_fd_isset(int, const rb_fdset_t *);
int rb_thread_fd_select(int, rb_fdset_t *, rb_fdset_t *, rb_fdset_t *, struct timeval *);
#define rb_fd_ptr(set) ((set)->fdset)
#define rb_fd_max(set) ((set)->maxfd)

#define RUBY_UBF_IO ((rb_unblock_function_t *)-1)
#define RUBY_UBF_PROCESS RUBY_UBF_IO
#define RB_NOGVL_INTR_FAIL BALAS_LEAVE_INTERRUPTS
#define RB_NOGVL_UBF_ASYNC_SAFE 2
#define RB_NOGVL_OFFLOAD_SAFE 4
#define RB_NOGVL_PENDING_INTR_FAIL BALAS_FAIL_IF_PENDING
void *rb_nogvl(void *(*)(void *), void *, rb_unblock_function_t *, void *, int);
void *rb_thread_call_without_gvl(void *(*)(void *), void *, rb_unblock_function_t *, void *);
void *rb_thread_call_without_gvl2(void *(*)(void *), void *, rb_unblock_function_t *, void *);
void *rb_thread_call_with_gvl(void *(*)(void *), void *);
int ruby_native_thread_p(void);
int ruby_thread_has_gvl_p(void);
void rb_thread_wait_for(struct timeval);

/* Without Ractors, every extension is safe and each key has one value. */
static inline void rb_ext_ractor_safe(bool safe) { (void)safe; }
#define RB_EXT_RACTOR_SAFE rb_ext_ractor_safe
typedef VALUE *rb_ractor_local_key_t;
static inline rb_ractor_local_key_t rb_ractor_local_storage_value_newkey(void) {
  VALUE *place = ALLOC(VALUE);
  *place = Qundef;
  rb_gc_register_address(place);
  return place;
}
static inline VALUE rb_ractor_local_storage_value(rb_ractor_local_key_t key) { return *key == Qundef ? Qnil : *key; }
static inline bool rb_ractor_local_storage_value_lookup(rb_ractor_local_key_t key, VALUE *value) {
  if (*key != Qundef) *value = *key;
  return *key != Qundef;
}
static inline void rb_ractor_local_storage_value_set(rb_ractor_local_key_t key, VALUE value) { *key = value; }
struct rb_ractor_local_storage_type {
  RUBY_DATA_FUNC mark;
  RUBY_DATA_FUNC free;
};
static inline rb_ractor_local_key_t rb_ractor_local_storage_ptr_newkey(const struct rb_ractor_local_storage_type *type) {
  VALUE holder = rb_data_object_wrap(0, NULL, type ? type->mark : NULL, type ? type->free : NULL);
  rb_gc_register_mark_object(holder);
  return (VALUE *)holder;
}
static inline void *rb_ractor_local_storage_ptr(rb_ractor_local_key_t key) { return DATA_PTR(key); }
static inline void rb_ractor_local_storage_ptr_set(rb_ractor_local_key_t key, void *data) { DATA_PTR(key) = data; }

static inline struct timespec rb_time_timespec(VALUE time) {
  struct timespec parts;
  balas_time_parts(time, false, 1000000000, &parts);
  return parts;
}
static inline struct timespec rb_time_timespec_interval(VALUE time) {
  struct timespec parts;
  balas_time_parts(time, true, 1000000000, &parts);
  return parts;
}
static inline struct timeval rb_time_timeval(VALUE time) {
  struct timeval parts;
  balas_time_parts(time, false, 1000000, &parts);
  return parts;
}
static inline struct timeval rb_time_interval(VALUE time) {
  struct timeval parts;
  balas_time_parts(time, true, 1000000, &parts);
  return parts;
}
static inline void rb_timespec_now(struct timespec *now) { clock_gettime(CLOCK_REALTIME, now); }
