/**
 * The page of {@code --jit-report}. The journal goes in as JSON, and scripts among the resources
 * show it. They make every text a text node, so nothing of the user's is ever read as markup.
 */
@NullMarked
package balas.cli.report;

import org.jspecify.annotations.NullMarked;
