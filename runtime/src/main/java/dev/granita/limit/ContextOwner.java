package dev.granita.limit;

import com.oracle.truffle.api.TruffleContext;
import com.oracle.truffle.api.TruffleLanguage.Env;

/** Truffle lets only an instrument cancel the embedder's context. This is that one's service. */
public interface ContextOwner {
  String INSTRUMENT = "granita-limits";

  /** The context that the current thread is in, with the right to close it. */
  TruffleContext enteredContext();

  static TruffleContext of(Env env) {
    return env.lookup(env.getInstruments().get(INSTRUMENT), ContextOwner.class).enteredContext();
  }
}
