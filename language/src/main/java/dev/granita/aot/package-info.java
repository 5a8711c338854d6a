/**
 * The AOT caches: a snapshot of the booted JDK, and the classes and profiles of an application. It
 * may import {@code indy} and {@code natives}.
 */
@NullMarked
package dev.granita.aot;

import org.jspecify.annotations.NullMarked;
