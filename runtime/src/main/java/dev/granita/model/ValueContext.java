package dev.granita.model;

import com.oracle.truffle.api.Assumption;

/**
 * What one context's code may assume about value classes. Until there is one, they cost nothing.
 */
public final class ValueContext {
  private final Assumption noValueClass = Assumption.create("no value class is defined");
  private final Assumption noWrappedArray = Assumption.create("no array is wrapped");
  private final boolean flattens;

  public ValueContext(boolean flattens) {
    this.flattens = flattens;
  }

  public Assumption noValueClass() {
    return noValueClass;
  }

  public Assumption noWrappedArray() {
    return noWrappedArray;
  }

  public boolean flattens() {
    return flattens;
  }
}
