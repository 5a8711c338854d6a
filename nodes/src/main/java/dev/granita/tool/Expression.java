package dev.granita.tool;

import com.oracle.truffle.api.interop.InteropException;

/** A parsed expression of a debugger. It works on interop values. */
interface Expression {
  Object evaluate(Scope scope) throws InteropException;
}
