/*
 * The C side of the API, which mkmf compiles into every extension: what switches stacks, takes variable arguments or
 * must work without the runtime's lock. All else is Java, reached through balas/functions.h.
 */
#define BALAS_API
#define BALAS_USES_FRAME
#include <ruby.h>

#include <fcntl.h>
#include <locale.h>
#include <malloc.h>
#include <pthread.h>
#include <signal.h>
#include <sys/mman.h>
#include <ucontext.h>

#include "stacks.c"
#include "memory.c"
#include "format.c"
#include "arguments.c"
#include "table.c"
#include "system.c"

struct balas_world *balas_world;

#define DEFINE(variable, path) VALUE variable;
BALAS_MODULES(DEFINE)
VALUE rb_default_rs;
const char ruby_engine[] = "balas";
const int ruby_api_version[3] = {RUBY_API_VERSION_MAJOR, RUBY_API_VERSION_MINOR, RUBY_API_VERSION_TEENY};

/* Null if there is no room for even a few slots. */
static struct balas_world *new_world(void) {
  struct balas_world *world = calloc(1, sizeof *world);
  pthread_key_t key;
  if (world == NULL || pthread_key_create(&key, NULL) != 0) return NULL;
  world->outside_key = key;
  for (world->slot_count = 1 << 27; world->slot_count > 1 << 12; world->slot_count /= 4) {
    if ((world->slots = reserve(world->slot_count * BALAS_SLOT_SIZE)) != NULL) {
      catch_crashes();
      return world;
    }
  }
  return NULL;
}

/* False if another runtime was first. */
static long join(struct balas_world *world) {
  return __sync_bool_compare_and_swap(&balas_world, NULL, world) || balas_world == world;
}

static void initialize(void (*own_initializer)(void)) {
#define FIND(variable, path) variable = balas_core_module(path);
  BALAS_MODULES(FIND)
  rb_default_rs = rb_interned_str_cstr("\n");
  rb_gc_register_mark_object(rb_default_rs);
  own_initializer();
}

extern const char __start_balas_frame_users[] __attribute__((weak, visibility("hidden")));
extern const char __stop_balas_frame_users[] __attribute__((weak, visibility("hidden")));

static long uses_frames(void) { return &__stop_balas_frame_users[0] != &__start_balas_frame_users[0]; }

/* All that Java calls. */
__attribute__((visibility("default"))) void *const balas_edge[] = {
    [BALAS_EDGE_VERSION] = (void *)BALAS_VERSION,
    [BALAS_EDGE_NEW_WORLD] = new_world,
    [BALAS_EDGE_JOIN] = join,
    [BALAS_EDGE_INITIALIZE] = initialize,
    [BALAS_EDGE_USES_FRAMES] = uses_frames,
    [BALAS_EDGE_NEW_STACK] = new_stack,
    [BALAS_EDGE_FREE_STACK] = free_stack,
    [BALAS_EDGE_ADOPT_THREAD] = adopt_thread,
    [BALAS_EDGE_START] = balas_start,
    [BALAS_EDGE_RESUME] = balas_resume,
    [BALAS_EDGE_RUN_OUTSIDE] = run_outside,
    [BALAS_EDGE_RESIZE] = resize,
    [BALAS_EDGE_FREE] = ruby_xfree,
    [BALAS_EDGE_MARK_DATA] = mark_data,
    [BALAS_EDGE_FREE_DATA] = free_data,
    [BALAS_EDGE_SIZE_DATA] = size_data,
};

#define AT(type, member, offset) _Static_assert(offsetof(struct type, member) == offset, #member)
_Static_assert(sizeof(struct RTypedData) == BALAS_SLOT_SIZE, "slot");
_Static_assert(sizeof(OnigEncodingType) == BALAS_ENCODING_SIZE, "encoding");
AT(RBasic, stamp, BALAS_SLOT_STAMP);
AT(balas_sequence, length, BALAS_SLOT_FIRST);
AT(balas_sequence, elements, BALAS_SLOT_SECOND);
AT(RData, data, BALAS_SLOT_THIRD);
AT(balas_stack, result, BALAS_STACK_RESULT);
AT(balas_stack, signal, BALAS_STACK_SIGNAL);
AT(balas_stack, fault_address, BALAS_STACK_FAULT_ADDRESS);
AT(balas_world, epoch, BALAS_WORLD_EPOCH);
AT(balas_world, allocated, BALAS_WORLD_ALLOCATED);
AT(balas_world, marks, BALAS_WORLD_MARKS);
AT(balas_world, mark_count, BALAS_WORLD_MARK_COUNT);
AT(balas_world, marking, BALAS_WORLD_MARKING);
AT(balas_world, slots, BALAS_WORLD_SLOTS);
AT(balas_world, slot_count, BALAS_WORLD_SLOT_COUNT);
AT(balas_world, plain_epoch, BALAS_WORLD_PLAIN_EPOCH);
AT(balas_world, scratch, BALAS_WORLD_SCRATCH);
AT(balas_world, spare_count, BALAS_WORLD_SPARE_COUNT);
AT(balas_world, encodings, BALAS_WORLD_ENCODINGS);
