package dev.granita.indy;

import dev.granita.classfile.ClassFiles;
import dev.granita.classfile.Signature;
import dev.granita.link.AccessControl;
import dev.granita.link.Classes;
import dev.granita.model.GuestClass;
import dev.granita.model.InstanceClass;
import java.lang.classfile.constantpool.InvokeDynamicEntry;
import java.lang.classfile.constantpool.LoadableConstantEntry;
import java.lang.classfile.constantpool.Utf8Entry;
import java.util.ArrayList;
import java.util.List;

/** An {@code invokedynamic} instruction that is being linked. */
record Site(Classes classes, InstanceClass caller, InvokeDynamicEntry entry) {
  String name() {
    return entry.name().stringValue();
  }

  /** The static arguments of the bootstrap method. */
  List<LoadableConstantEntry> arguments() {
    return ClassFiles.bootstrapOf(entry).arguments();
  }

  CallType resolveType() {
    return resolve(entry.type());
  }

  /** Loads and checks a method descriptor's classes, as resolving a {@code MethodType} does. */
  CallType resolve(Utf8Entry descriptor) {
    Signature signature = Signature.parse(descriptor.stringValue());
    List<GuestClass> parameters = new ArrayList<>(signature.parameterCount());
    for (String parameter : signature.parameters()) {
      parameters.add(accessibleType(parameter));
    }
    return new CallType(parameters, accessibleType(signature.result()));
  }

  /** A type that the caller may use, and so may a class that is generated in its package. */
  GuestClass accessibleType(String descriptor) {
    GuestClass type = caller.constants().typeOf(descriptor);
    AccessControl.checkClass(caller, type);
    return type;
  }
}
