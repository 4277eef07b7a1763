/**
 * Regions: graphs that touch only numbers and primitive arrays. Here are their rules, their
 * reference evaluator, and the checks that native code for them must pass.
 */
@NullMarked
package balas.jit.region;

import org.jspecify.annotations.NullMarked;
