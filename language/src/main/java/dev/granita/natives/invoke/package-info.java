/**
 * What {@code java.lang.invoke} expects from the VM. The peer of a resolved {@code MemberName} is
 * its {@code GuestMethod} or {@code GuestField}. It may import the runtime and the natives of
 * reflection.
 */
@NullMarked
package dev.granita.natives.invoke;

import org.jspecify.annotations.NullMarked;
