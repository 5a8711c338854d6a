/**
 * Class files as data: the JDK's image, format checks, descriptors and raw bytecode. It imports no
 * other package of Granita.
 */
@NullMarked
package dev.granita.classfile;

import org.jspecify.annotations.NullMarked;
