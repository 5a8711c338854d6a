/**
 * Where a method's lines and variables are in its source, and the text of that source. Nothing here
 * runs until a tool asks. It imports {@code base}.
 */
@NullMarked
package dev.granita.source;

import org.jspecify.annotations.NullMarked;
