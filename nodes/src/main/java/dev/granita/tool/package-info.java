/**
 * What profilers, tracers and debuggers see.
 *
 * <p>The trees that run have no instrumentable node. Tools see an <em>outline</em> of each method,
 * whose points never run. Once a tool has put a probe on one, new calls go to a second translation,
 * the <em>watched</em> one, which reports to the outline as it passes lines, calls and variables.
 * So does each translation for a thawed frame: a statement is one node, however often its frame
 * freezes.
 *
 * <p>It imports the packages before it, and reaches the translator through an interface.
 */
@NullMarked
package dev.granita.tool;

import org.jspecify.annotations.NullMarked;
