/**
 * The {@code granita} command. {@link dev.granita.launcher.CommandLineParser} turns the command
 * line of {@code java} into a {@link dev.granita.launcher.Command}, and {@link
 * dev.granita.launcher.Launcher} carries it out.
 *
 * <p>Imports Truffle's public API and nothing else of Granita, so an embedder can do all that it
 * does.
 */
@NullMarked
package dev.granita.launcher;

import org.jspecify.annotations.NullMarked;
