package dev.granita.translate;

import dev.granita.classfile.Kind;
import java.util.List;

/**
 * Where a translation starts if it is for a thawed frame.
 *
 * @param repeats whether the instruction runs again; if not, it is a call that has ended
 * @param stack the kinds on the operand stack that the frame brings along
 */
record Resumption(int bci, boolean repeats, List<Kind> stack) {}
