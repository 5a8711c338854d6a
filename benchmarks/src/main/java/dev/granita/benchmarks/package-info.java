/** JMH benchmarks. They reach Granita as an embedder does, through the polyglot API alone. */
@NullMarked
package dev.granita.benchmarks;

import org.jspecify.annotations.NullMarked;
