/*
 * Native stacks, and the ways on and off them.
 *
 * balas_start(stack, sp, function, words) calls the function with six words, and any more at sp. balas_resume(stack, sp)
 * goes on after a request. Both return the sp of the next request, with its words just above; or zero, with the result
 * in the stack; or BALAS_CRASHED. errno waits on the native stack meanwhile, since the JVM changes it.
 */
void balas_start(void), balas_resume(void), balas_back(void);

#define ROUTINE(name) ".globl " #name "\n.hidden " #name "\n.type " #name ", %function\n.p2align 4\n" #name ":\n"

#if defined(__x86_64__)

#define LEAVE_JAVA "push %rbp; push %rbx; push %r12; push %r13; push %r14; push %r15; mov %rsp, (%rdi); mov %rsi, %rsp\n"
#define RETURN_TO_JAVA "mov (%rdi), %rsp; pop %r15; pop %r14; pop %r13; pop %r12; pop %rbx; pop %rbp; ret\n"
__asm__(".pushsection .text\n"
        ROUTINE(balas_start) ".cfi_startproc\n.cfi_undefined rip\n" LEAVE_JAVA
        "mov %rdi, %rbx; mov %rdx, %r11; xor %eax, %eax; xor %ebp, %ebp\n"
        "mov (%rcx), %rdi; mov 8(%rcx), %rsi; mov 16(%rcx), %rdx; mov 32(%rcx), %r8; mov 40(%rcx), %r9\n"
        "mov 24(%rcx), %rcx; call *%r11\n"
        "mov %rax, 16(%rbx); mov %rbx, %rdi; xor %eax, %eax\n" RETURN_TO_JAVA ".cfi_endproc\n"
        ROUTINE(balas_resume) LEAVE_JAVA
        "pop %rax; mov 8(%rdi), %rcx; mov %eax, (%rcx); pop %rsi; pop %rcx; jmp *%rcx\n"
        ROUTINE(balas_leave)
        "push %rsi; mov 8(%rdi), %rax; mov (%rax), %eax; push %rax; mov %rsp, %rax\n" RETURN_TO_JAVA
        ROUTINE(balas_back) "mov %rsi, %rax\n" RETURN_TO_JAVA
        ".popsection");

#define SP_OF(context) (context).gregs[REG_RSP]
#define PC_OF(context) (context).gregs[REG_RIP]
#define FIRST_OF(context) (context).gregs[REG_RDI]
#define SECOND_OF(context) (context).gregs[REG_RSI]

#else

/* Here a request is a plain call, which saves the registers that the callee owns. */
#define REGISTERS(move) \
  move " x19, x20, [sp, 16]\n" move " x21, x22, [sp, 32]\n" move " x23, x24, [sp, 48]\n" move " x25, x26, [sp, 64]\n" \
  move " x27, x28, [sp, 80]\n" move " x29, x30, [sp, 96]\n" move " d8, d9, [sp, 112]\n" move " d10, d11, [sp, 128]\n" \
  move " d12, d13, [sp, 144]\n" move " d14, d15, [sp, 160]\n"
#define SAVE "sub sp, sp, 176\n" REGISTERS("stp")
#define RESTORE REGISTERS("ldp") "add sp, sp, 176\nret\n"
#define LEAVE_JAVA SAVE "mov x9, sp\nstr x9, [x0]\nmov sp, x1\n"
__asm__(".pushsection .text\n"
        ROUTINE(balas_start) ".cfi_startproc\n.cfi_undefined x30\n" LEAVE_JAVA
        "mov x19, x0\nmov x9, x2\nmov x10, x3\nmov x29, 0\n"
        "ldp x0, x1, [x10]\nldp x2, x3, [x10, 16]\nldp x4, x5, [x10, 32]\n"
        "cmp sp, x10\nb.eq 1f\nldp x6, x7, [sp], 16\n1: blr x9\n"
        "str x0, [x19, 16]\nmov x0, x19\nmov x1, 0\nb balas_back\n.cfi_endproc\n"
        ROUTINE(balas_resume) LEAVE_JAVA "ldr x9, [x0, 8]\nldr w10, [sp]\nstr w10, [x9]\n" RESTORE
        ROUTINE(balas_leave) SAVE "ldr x9, [x0, 8]\nldr w9, [x9]\nstp x9, x1, [sp]\nmov x1, sp\n"
        ROUTINE(balas_back) "ldr x9, [x0]\nmov sp, x9\nmov x0, x1\n" RESTORE
        ".popsection");

#define SP_OF(context) (context).sp
#define PC_OF(context) (context).pc
#define FIRST_OF(context) (context).regs[0]
#define SECOND_OF(context) (context).regs[1]

#endif

enum { GUARD_SIZE = 256 << 10, STACK_SIZE = GUARD_SIZE + BALAS_STACK_ROOM + 4096, SIGNAL_STACK_SIZE = 256 << 10 };

static void *reserve(size_t size) {
  void *start = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  return start == MAP_FAILED ? NULL : start;
}

static struct balas_stack *new_stack(void) {
  char *lowest = reserve(STACK_SIZE);
  if (lowest == NULL) return NULL;
  mprotect(lowest, GUARD_SIZE, PROT_NONE);
  struct balas_stack *stack = (struct balas_stack *)(lowest + STACK_SIZE) - 1;
  stack->lowest = lowest;
  return stack;
}

static void free_stack(struct balas_stack *stack) { munmap(stack->lowest, STACK_SIZE); }

static bool holds(struct balas_stack *stack, void *address) {
  return stack != NULL && (char *)address >= stack->lowest && address < (void *)stack;
}

static pthread_key_t signal_stack_key;

static void free_signal_stack(void *memory) {
  sigaltstack(&(stack_t){.ss_flags = SS_DISABLE}, NULL);
  munmap(memory, SIGNAL_STACK_SIZE);
}

/* Readies the stack for the calling thread. A virtual one may move, and leave its carrier's errno behind. */
static void adopt_thread(struct balas_stack *stack, long is_virtual) {
  static int spare_errno;
  stack->errno_place = is_virtual ? &spare_errno : &errno;
  stack_t other;
  if (sigaltstack(NULL, &other) == 0 && other.ss_flags & SS_DISABLE) {
    /* An overflow can only be reported from another stack. */
    other = (stack_t){.ss_sp = reserve(SIGNAL_STACK_SIZE), .ss_size = SIGNAL_STACK_SIZE};
    if (other.ss_sp != NULL && sigaltstack(&other, NULL) == 0) pthread_setspecific(signal_stack_key, other.ss_sp);
  }
}

/* The stack on which this thread runs without the lock, if it does. */
static struct balas_stack *outside_stack(void) { return pthread_getspecific(balas_world->outside_key); }

static struct sigaction earlier_actions[NSIG];

/* A fault on a native stack becomes a return to Java. The JVM causes many of its own, and gets those. */
static void on_fault(int signal, siginfo_t *details, void *untyped) {
  mcontext_t *context = &((ucontext_t *)untyped)->uc_mcontext;
  void *sp = (void *)SP_OF(*context);
  struct balas_stack *stack = balas_world ? balas_world->current : NULL;
  if (balas_world && !holds(stack, sp)) stack = outside_stack();
  struct sigaction *earlier = &earlier_actions[signal];
  if (holds(stack, sp)) {
    bool overflow = signal == SIGSEGV && holds(stack, details->si_addr);
    stack->signal = overflow ? 0 : signal;
    stack->fault_address = details->si_code > 0 ? details->si_addr : NULL;
    PC_OF(*context) = (long)balas_back;
    FIRST_OF(*context) = (long)stack;
    SECOND_OF(*context) = BALAS_CRASHED;
    pthread_setspecific(balas_world->outside_key, NULL);
  } else if (earlier->sa_flags & SA_SIGINFO) {
    earlier->sa_sigaction(signal, details, untyped);
  } else if (earlier->sa_handler != SIG_IGN) {
    sigaction(signal, earlier, NULL);
    raise(signal);
  }
}

static void catch_crashes(void) {
  static const int signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT};
  static int done;
  if (__sync_lock_test_and_set(&done, 1)) return;
  pthread_key_create(&signal_stack_key, free_signal_stack);
  for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
    sigaction(signals[i], NULL, &earlier_actions[signals[i]]);
    struct sigaction action = earlier_actions[signals[i]];
    action.sa_sigaction = on_fault;
    action.sa_flags |= SA_SIGINFO | SA_ONSTACK;
    sigaction(signals[i], &action, NULL);
  }
}

/* Running without the lock. */

struct outside_call {
  void *(*function)(void *);
  void *data;
  int error;
};

static void *run_outside(struct balas_stack *stack, struct outside_call *call) {
  pthread_setspecific(balas_world->outside_key, stack);
  void *result = call->function(call->data);
  call->error = errno;
  pthread_setspecific(balas_world->outside_key, NULL);
  return result;
}

void *rb_nogvl(void *(*function)(void *), void *data, rb_unblock_function_t *unblock, void *unblock_data, int flags) {
  if (!ruby_thread_has_gvl_p()) return function(data);
  struct outside_call call = {function, data, errno};
  void *result = balas_without_lock(&call, unblock, unblock_data, flags);
  errno = call.error;
  return result;
}

void *rb_thread_call_without_gvl(void *(*function)(void *), void *data, rb_unblock_function_t *unblock, void *other) {
  return rb_nogvl(function, data, unblock, other, 0);
}

void *rb_thread_call_without_gvl2(void *(*function)(void *), void *data, rb_unblock_function_t *unblock, void *other) {
  return rb_nogvl(function, data, unblock, other, RB_NOGVL_INTR_FAIL);
}

void *rb_thread_call_with_gvl(void *(*function)(void *), void *data) {
  struct balas_stack *stack = outside_stack();
  if (stack == NULL && ruby_thread_has_gvl_p()) return function(data);
  if (stack == NULL) {
    fputs("[BUG] rb_thread_call_with_gvl() was called from a thread that is not Ruby's\n", stderr);
    abort();
  }
  VALUE words[] = {0, (VALUE)function, (VALUE)data};
  pthread_setspecific(balas_world->outside_key, NULL);
  void *result = (void *)balas_cross_from(stack, words);
  pthread_setspecific(balas_world->outside_key, stack);
  return result;
}

int ruby_thread_has_gvl_p(void) {
  return outside_stack() == NULL && holds(balas_world->current, __builtin_frame_address(0));
}

int ruby_native_thread_p(void) { return outside_stack() != NULL || ruby_thread_has_gvl_p(); }
