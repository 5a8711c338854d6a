/** Truffle's TCK, and the language providers that it takes its values and snippets from. */
@NullMarked
package dev.granita.tck.polyglot;

import org.jspecify.annotations.NullMarked;
