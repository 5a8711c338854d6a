/**
 * Monitors: lock words, the nursery for objects that have none, and the queues of blocked threads.
 * {@code docs/monitors.md} gives the protocol.
 *
 * <p>It imports {@code classfile}, {@code model}, {@code memory} and {@code thread}.
 */
@NullMarked
package dev.granita.sync;

import org.jspecify.annotations.NullMarked;
