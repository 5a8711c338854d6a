package dev.granita.model;

import com.oracle.truffle.api.RootCallTarget;

/** What the model needs from the rest of the VM. */
public interface Linker {
  /** Loads a class of the JDK that is known to exist. */
  InstanceClass bootClass(String name);

  InstanceClass objectClass();

  LockWordPolicy lockWords();

  AllocationMeter allocationMeter();

  ValueContext values();

  ConstantPool newConstantPool(InstanceClass type);

  Initialization newInitialization(InstanceClass type);

  /** Verifies a class whose supertypes are linked, and imposes its loader constraints. */
  void link(InstanceClass type);

  GuestObject newClassObject(GuestClass type);

  InstanceClass findNestHost(InstanceClass type);

  /** Translates a method anew. */
  RootCallTarget newCallTarget(GuestMethod method);
}
