package dev.granita.model;

/**
 * A node whose descendants run as one guest frame: a method's root, or a native called in place.
 */
public interface MethodScope {
  GuestMethod method();
}
