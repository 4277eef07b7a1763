/* Ruby's C API, as Balas offers it. Each of the headers under ruby/ gives all of it. */
#ifndef RUBY_H
#define RUBY_H 1
#define RUBY_RUBY_H 1

#include "ruby/config.h"
#ifdef RUBY_EXTCONF_H
#include RUBY_EXTCONF_H
#endif

#include <alloca.h>
#include <assert.h>
#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/types.h>
#include <time.h>
#include <unistd.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Extensions ask for many warnings, which are not meant for this code. */
#pragma GCC system_header
/* Each extension has its own copy of the edge. */
#pragma GCC visibility push(hidden)

#include "balas/attributes.h"
#include "balas/numbers.h"
#include "balas/types.h"
#include "balas/crossing.h"
#include "balas/functions.h"
#include "balas/drafts.h"
#include "balas/variables.h"
#include "balas/values.h"
#include "balas/memory.h"
#include "balas/data.h"
#include "balas/calls.h"
#include "balas/strings.h"
#include "balas/encodings.h"
#include "balas/collections.h"
#include "balas/system.h"

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif
