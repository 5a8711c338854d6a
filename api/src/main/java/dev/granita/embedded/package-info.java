/**
 * The guest's side of interop: what a host or foreign value looks like to a program, and the loader
 * of evaluated sources. It is no API. The boot loader defines these classes, and only the VM
 * instantiates them. It imports nothing but the JDK.
 */
@NullMarked
package dev.granita.embedded;

import org.jspecify.annotations.NullMarked;
