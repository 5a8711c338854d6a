package dev.granita.model;

import org.jspecify.annotations.Nullable;

/**
 * What a dynamic call site does.
 *
 * @param target a static method that takes the site's operands; or null if the site has none, and
 *     always gives {@code appendix}
 * @param appendix if it is not null, one more argument for the target
 */
public record LinkedCall(@Nullable GuestMethod target, @Nullable Object appendix) {}
