package dev.granita.model;

/** A node that stands for an instruction which can throw or call, and so shows in stack traces. */
public interface Instruction {
  int bci();
}
