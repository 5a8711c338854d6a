/**
 * The JDK's native methods, written in Java: one class for each guest class, here or in a
 * subpackage. They may import the runtime, the nodes and {@code dev.granita.indy}.
 *
 * {@snippet :
 * @Natives("java/lang/Thread")
 * final class ThreadNatives {
 *   ThreadNatives(Jvm jvm) { ... }
 *
 *   @Native
 *   void setNativeName(GuestObject thread, String name) { ... }
 * }
 * }
 *
 * <h2>The class</h2>
 *
 * <p>It is made once for each context, when the first of its natives is bound, through a
 * constructor that takes a {@code Jvm} or nothing. The constructor runs under a lock, so it must
 * not run guest code. If all its natives are static, it is never made. A large guest class may be
 * served by several classes.
 *
 * <h2>Matching</h2>
 *
 * <p>A {@link dev.granita.natives.Native} method matches by its name and the kinds of its
 * parameters, where all references are of one kind. The receiver of an instance method is the first
 * parameter. A match also replaces a method that has bytecode. A native with no match throws {@code
 * UnsatisfiedLinkError}, except for {@code registerNatives} and {@code initIDs}, which do nothing.
 *
 * <h2>Types</h2>
 *
 * <ul>
 *   <li>A leading {@code Carrier}, if wanted, is the current thread. It is no part of the match.
 *   <li>A leaf may lead with a {@code NativeNode} instead: its call site, which has profiles.
 *   <li>Primitives are declared as the guest declares them.
 *   <li>{@code Object} is any reference; {@code GuestObject} is one that is not an array.
 *   <li>Guest arrays are host arrays: {@code byte[]}, {@code Object[]} and so on. An array that a
 *       program passes in may hold flat values: read it through {@code ReferenceArrays}.
 *   <li>{@code String} is converted from and to a guest string, and {@code GuestClass} from and to
 *       a guest {@code Class}.
 * </ul>
 *
 * <p>A null argument throws the guest's {@code NullPointerException}, unless the parameter is
 * {@code @Nullable} (for an array, {@code byte @Nullable []}). A leaf declines such a call.
 */
@NullMarked
package dev.granita.natives;

import org.jspecify.annotations.NullMarked;
