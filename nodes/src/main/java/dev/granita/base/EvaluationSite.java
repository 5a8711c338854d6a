package dev.granita.base;

import com.oracle.truffle.api.nodes.ExecutableNode;

/** A node in whose frames a debugger can evaluate expressions. */
public interface EvaluationSite {
  ExecutableNode parseExpression(String text);
}
