/** Value classes: the checks in {@code tck/src/test/values}, and what a host sees of values. */
package dev.granita.tck.value;
