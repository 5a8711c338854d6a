/** The natives that define and find classes, modules and libraries. They may import the runtime. */
@NullMarked
package dev.granita.natives.loader;

import org.jspecify.annotations.NullMarked;
