/**
 * The promises of docs/confinement.md. Each {@code Plugin} class is a careless guest, which the
 * tests run through the polyglot API alone.
 */
package dev.granita.tck.confinement;
