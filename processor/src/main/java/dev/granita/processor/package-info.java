/**
 * The annotation processor that turns {@code @Natives} classes into lookup tables, so that binding
 * a native costs no reflection at start-up. It imports nothing of Granita: it only names the types.
 */
@NullMarked
package dev.granita.processor;

import org.jspecify.annotations.NullMarked;
