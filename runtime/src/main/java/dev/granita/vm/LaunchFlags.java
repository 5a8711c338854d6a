package dev.granita.vm;

import java.util.List;

/**
 * The flags of {@code java} that are not system properties.
 *
 * @param preview {@code --enable-preview}
 * @param verboseClass {@code -verbose:class}
 * @param finalization false for {@code --finalization=disabled}
 * @param dryRun {@code --dry-run}
 * @param processSignals whether the guest's handlers get the signals of the whole process
 * @param inputArguments the VM's options as they were typed, for a program that asks for them
 */
public record LaunchFlags(
    boolean preview,
    boolean verboseClass,
    boolean finalization,
    boolean dryRun,
    boolean processSignals,
    List<String> inputArguments) {}
