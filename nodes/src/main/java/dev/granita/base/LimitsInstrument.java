package dev.granita.base;

import com.oracle.truffle.api.instrumentation.TruffleInstrument;
import dev.granita.limit.ContextOwner;

/** Lets a limit end its context. It watches no code. */
@TruffleInstrument.Registration(
    id = ContextOwner.INSTRUMENT,
    name = "Granita's limits",
    internal = true,
    services = ContextOwner.class)
public final class LimitsInstrument extends TruffleInstrument {
  @Override
  protected void onCreate(TruffleInstrument.Env env) {
    env.registerService((ContextOwner) env::getEnteredContext);
  }
}
