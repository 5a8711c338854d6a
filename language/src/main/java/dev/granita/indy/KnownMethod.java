package dev.granita.indy;

import java.lang.classfile.constantpool.LoadableConstantEntry;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.MethodHandleEntry;
import java.lang.invoke.MethodHandleInfo;

/**
 * The JDK's methods that the linker recognizes in a method handle constant. Names are enough, since
 * only the JDK may define a class in these packages.
 */
enum KnownMethod {
  METAFACTORY(
      "java/lang/invoke/LambdaMetafactory",
      "metafactory",
      bootstrap(
          "Ljava/lang/invoke/MethodType;Ljava/lang/invoke/MethodHandle;Ljava/lang/invoke/MethodType;")),
  MAKE_CONCAT_WITH_CONSTANTS(
      "java/lang/invoke/StringConcatFactory",
      "makeConcatWithConstants",
      bootstrap("Ljava/lang/String;[Ljava/lang/Object;")),
  MAKE_CONCAT("java/lang/invoke/StringConcatFactory", "makeConcat", bootstrap("")),
  OBJECT_METHODS(
      "java/lang/runtime/ObjectMethods",
      "bootstrap",
      "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/TypeDescriptor;"
          + "Ljava/lang/Class;Ljava/lang/String;[Ljava/lang/invoke/MethodHandle;)Ljava/lang/Object;"),
  TYPE_SWITCH("java/lang/runtime/SwitchBootstraps", "typeSwitch", bootstrap("[Ljava/lang/Object;")),
  ENUM_SWITCH("java/lang/runtime/SwitchBootstraps", "enumSwitch", bootstrap("[Ljava/lang/Object;")),
  CONSTANT_INVOKE(
      "java/lang/invoke/ConstantBootstraps",
      "invoke",
      "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;"
          + "Ljava/lang/invoke/MethodHandle;[Ljava/lang/Object;)Ljava/lang/Object;"),
  ENUM_DESC_OF(
      "java/lang/Enum$EnumDesc",
      "of",
      "(Ljava/lang/constant/ClassDesc;Ljava/lang/String;)Ljava/lang/Enum$EnumDesc;"),
  CLASS_DESC_OF(
      "java/lang/constant/ClassDesc", "of", "(Ljava/lang/String;)Ljava/lang/constant/ClassDesc;"),
  NONE("", "", "");

  private final String owner;
  private final String methodName;
  private final String descriptor;

  KnownMethod(String owner, String methodName, String descriptor) {
    this.owner = owner;
    this.methodName = methodName;
    this.descriptor = descriptor;
  }

  static KnownMethod of(LoadableConstantEntry constant) {
    if (constant instanceof MethodHandleEntry handle
        && handle.kind() == MethodHandleInfo.REF_invokeStatic) {
      MemberRefEntry method = handle.reference();
      for (KnownMethod known : values()) {
        if (method.name().equalsString(known.methodName)
            && method.owner().name().equalsString(known.owner)
            && method.type().equalsString(known.descriptor)) {
          return known;
        }
      }
    }
    return NONE;
  }

  private static String bootstrap(String staticParameters) {
    return "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;"
        + staticParameters
        + ")Ljava/lang/invoke/CallSite;";
  }
}
