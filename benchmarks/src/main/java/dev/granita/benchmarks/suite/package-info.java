/**
 * The comparison with other virtual machines: runs programs in processes of their own, and writes
 * tables and plots. It imports nothing of Granita, so {@code benchmarks/suite} needs no build.
 */
@NullMarked
package dev.granita.benchmarks.suite;

import org.jspecify.annotations.NullMarked;
