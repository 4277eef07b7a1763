/* The parts of IO that deal in C's own structures. */

struct RFile *balas_file(VALUE io) {
  struct RFile *slot = (struct RFile *)io;
  int fd = balas_descriptor_or_none(io);
  if (fd == BALAS_UNINITIALIZED) return slot;
  if (slot->fptr == NULL) slot->fptr = ZALLOC(rb_io_t);
  slot->fptr->self = io;
  slot->fptr->fd = fd;
  slot->fptr->mode = fd < 0 ? 0 : rb_io_mode(io);
  slot->fptr->pathv = rb_io_path(io);
  return slot;
}

void rb_io_check_initialized(rb_io_t *io) {
  if (io == NULL) rb_raise(rb_eIOError, "uninitialized stream");
}

void rb_io_check_closed(rb_io_t *io) {
  rb_io_check_initialized(io);
  io->fd = rb_io_descriptor(io->self);
}

static void check_mode(rb_io_t *io, int wanted, const char *purpose) {
  rb_io_check_closed(io);
  if (!(rb_io_mode(io->self) & wanted)) rb_raise(rb_eIOError, "not opened for %s", purpose);
  balas_sync_stream(io->self);
}

void rb_io_check_readable(rb_io_t *io) { check_mode(io, FMODE_READABLE, "reading"); }
void rb_io_check_writable(rb_io_t *io) { check_mode(io, FMODE_WRITABLE, "writing"); }

void rb_io_set_nonblock(rb_io_t *io) {
  int flags = fcntl(io->fd, F_GETFL);
  if (flags < 0 || fcntl(io->fd, F_SETFL, flags | O_NONBLOCK) < 0) rb_sys_fail(NULL);
}

FILE *rb_io_stdio_file(rb_io_t *io) {
  bool writes = io->mode & FMODE_WRITABLE;
  if (io->stdio_file == NULL) io->stdio_file = fdopen(io->fd, !writes ? "r" : io->mode & FMODE_READABLE ? "r+" : "w");
  if (io->stdio_file == NULL) rb_sys_fail(NULL);
  return io->stdio_file;
}

VALUE rb_io_maybe_wait(int error, VALUE io, VALUE events, VALUE timeout) {
  rb_io_descriptor(io);
  return error == EINTR ? events : error == EAGAIN ? rb_io_wait(io, events, timeout) : Qnil;
}

static int maybe_wait(int error, VALUE io, int event, VALUE timeout, const char *state) {
  VALUE ready = rb_io_maybe_wait(error, io, INT2FIX(event), timeout);
  if (ready == Qfalse) rb_raise(rb_eIOTimeoutError, "Timed out waiting for IO to become %s!", state);
  return NIL_P(ready) ? 0 : NUM2INT(ready);
}

int rb_io_maybe_wait_readable(int error, VALUE io, VALUE timeout) {
  return maybe_wait(error, io, RUBY_IO_READABLE, timeout, "readable");
}

int rb_io_maybe_wait_writable(int error, VALUE io, VALUE timeout) {
  return maybe_wait(error, io, RUBY_IO_WRITABLE, timeout, "writable");
}

static VALUE seconds_of(struct timeval *time) { return time ? DBL2NUM(time->tv_sec + time->tv_usec / 1e6) : Qnil; }

void rb_thread_wait_for(struct timeval time) { balas_sleep(seconds_of(&time)); }

int rb_wait_for_single_fd(int fd, int events, struct timeval *timeout) {
  VALUE io = rb_io_open_descriptor(rb_cIO, fd, FMODE_READWRITE | FMODE_EXTERNAL, Qnil, Qnil, NULL);
  VALUE ready = rb_io_wait(io, INT2FIX(events), seconds_of(timeout));
  return RTEST(ready) ? NUM2INT(ready) : 0;
}

static int wait_after_failure(int fd, int event) {
  int error = errno;
  if (fd < 0) rb_raise(rb_eIOError, "closed stream");
  if (error == EINTR) rb_thread_check_ints();
  if (error == EAGAIN) rb_wait_for_single_fd(fd, event, NULL);
  return error == EINTR || error == EAGAIN;
}

int rb_io_wait_readable(int fd) { return wait_after_failure(fd, RB_WAITFD_IN); }
int rb_io_wait_writable(int fd) { return wait_after_failure(fd, RB_WAITFD_OUT); }

void rb_fd_fix_cloexec(int fd) { fcntl(fd, F_SETFD, fd > 2 ? FD_CLOEXEC : 0); }
int rb_cloexec_open(const char *path, int flags, mode_t mode) { return open(path, flags | O_CLOEXEC, mode); }
int rb_cloexec_fcntl_dupfd(int fd, int least) { return fcntl(fd, F_DUPFD_CLOEXEC, least < 3 ? 3 : least); }
int rb_cloexec_pipe(int ends[2]) { return pipe2(ends, O_CLOEXEC | O_NONBLOCK); }

/* Sets of descriptors, which grow past FD_SETSIZE. */

static size_t set_size(int count) { return (count / FD_SETSIZE + 1) * sizeof(fd_set); }
static fd_set *part_with(const rb_fdset_t *set, int fd) { return set->fdset + fd / FD_SETSIZE; }

static void cover(rb_fdset_t *set, int count) {
  if (count <= set->maxfd) return;
  set->fdset = xrealloc(set->fdset, set_size(count));
  memset((char *)set->fdset + set_size(set->maxfd), 0, set_size(count) - set_size(set->maxfd));
  set->maxfd = count;
}

void rb_fd_init(rb_fdset_t *set) { *set = (rb_fdset_t){0, ZALLOC(fd_set)}; }
void rb_fd_zero(rb_fdset_t *set) { memset(set->fdset, 0, set_size(set->maxfd)); }
int rb_fd_isset(int fd, const rb_fdset_t *set) { return fd < set->maxfd && FD_ISSET(fd % FD_SETSIZE, part_with(set, fd)); }

void rb_fd_term(rb_fdset_t *set) {
  xfree(set->fdset);
  *set = (rb_fdset_t){0, NULL};
}

void rb_fd_set(int fd, rb_fdset_t *set) {
  cover(set, fd + 1);
  FD_SET(fd % FD_SETSIZE, part_with(set, fd));
}

void rb_fd_clr(int fd, rb_fdset_t *set) {
  if (fd < set->maxfd) FD_CLR(fd % FD_SETSIZE, part_with(set, fd));
}

struct selection {
  int count;
  fd_set *sets[3];
  struct timeval *timeout;
};

static void *select_outside(void *untyped) {
  struct selection *asked = untyped;
  return (void *)(long)select(asked->count, asked->sets[0], asked->sets[1], asked->sets[2], asked->timeout);
}

int rb_thread_fd_select(int count, rb_fdset_t *read, rb_fdset_t *write, rb_fdset_t *except, struct timeval *timeout) {
  rb_fdset_t *sets[] = {read, write, except};
  /* Linux counts this down, and leaves the sets alone when it is interrupted. */
  struct timeval left = timeout ? *timeout : (struct timeval){0};
  struct selection asked = {count, {NULL}, timeout ? &left : NULL};
  for (int i = 0; i < 3; i++) {
    if (sets[i]) cover(sets[i], count), asked.sets[i] = sets[i]->fdset;
  }
  long ready;
  do {
    ready = (long)rb_thread_call_without_gvl(select_outside, &asked, RUBY_UBF_IO, NULL);
  } while (ready < 0 && errno == EINTR);
  return ready;
}
