/**
 * JDK methods that run as nodes, because they must fold or cache at each call site. It imports
 * {@code base}, {@code expression}, {@code call} and {@code control}.
 */
@NullMarked
package dev.granita.intrinsic;

import org.jspecify.annotations.NullMarked;
