/** JMH microbenchmarks of dispatch, calls and compile time. */
@NullMarked
package balas.bench.micro;

import org.jspecify.annotations.NullMarked;
