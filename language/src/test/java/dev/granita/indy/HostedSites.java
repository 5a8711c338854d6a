package dev.granita.indy;

import dev.granita.classfile.JdkImage;
import dev.granita.link.Classes;
import dev.granita.model.GuestMethod;
import dev.granita.model.InstanceClass;
import dev.granita.model.LockWordPolicy;
import dev.granita.sync.Monitors;
import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.constantpool.InvokeDynamicEntry;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.constant.ClassDesc;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Links the sample sites, and hands the generated classes to HotSpot to verify and run. */
final class HostedSites {
  private final Classes classes;
  private final Map<Class<?>, InstanceClass> samples = new HashMap<>();

  HostedSites() throws IOException {
    JdkImage image = JdkImage.open(Path.of(System.getProperty("java.home")));
    classes = new Classes(image, new Monitors(), LockWordPolicy.DEFAULT, _ -> null, (_, _) -> null);
    for (Class<?> sample : SampleSites.class.getNestMembers()) {
      String file = "/" + sample.getName().replace('.', '/') + ".class";
      try (InputStream in = sample.getResourceAsStream(file)) {
        samples.put(
            sample, classes.definer().define(classes.bootLoader(), null, in.readAllBytes(), null));
      }
    }
  }

  /** Calls what the VM links the method's site to. */
  Object call(Class<?> sample, String method, Object... operands) throws Throwable {
    InstanceClass caller = samples.get(sample);
    InvokeDynamicEntry entry =
        caller
            .members()
            .onlyMethod(method)
            .model()
            .code()
            .orElseThrow()
            .elementStream()
            .filter(InvokeDynamicInstruction.class::isInstance)
            .map(element -> ((InvokeDynamicInstruction) element).invokedynamic())
            .findFirst()
            .orElseThrow();
    return call(sample, entry, operands);
  }

  Object call(Class<?> sample, InvokeDynamicEntry entry, Object... operands) throws Throwable {
    InstanceClass caller = samples.get(sample);
    GuestMethod target = VmCallSiteLinker.link(new Site(classes, caller, entry)).target();
    Lookup hosted =
        MethodHandles.privateLookupIn(sample, MethodHandles.lookup())
            .defineHiddenClass(withStackMaps(target.owner()), true, Lookup.ClassOption.NESTMATE);
    MethodType type =
        MethodType.fromMethodDescriptorString(target.descriptor(), sample.getClassLoader());
    return hosted
        .findStatic(hosted.lookupClass(), target.name(), type)
        .invokeWithArguments(operands);
  }

  /**
   * A class of {@code java.lang} moves here, where the two methods below stand in for the JDK's.
   */
  private static byte[] withStackMaps(InstanceClass generated) {
    ClassModel model = generated.model();
    ClassDesc name =
        generated.packageName().equals("java/lang")
            ? ClassDesc.of(HostedSites.class.getName() + "$$Moved")
            : model.thisClass().asSymbol();
    return ClassFile.of(ClassFile.StackMapsOption.GENERATE_STACK_MAPS)
        .transformClass(
            model, name, ClassTransform.transformingMethodBodies(HostedSites::redirect));
  }

  private static void redirect(CodeBuilder code, CodeElement element) {
    if (element instanceof InvokeInstruction call
        && call.owner().name().equalsString("java/lang/StringConcatHelper")) {
      code.invokestatic(
          ClassDesc.of(HostedSites.class.getName()), call.name().stringValue(), call.typeSymbol());
    } else {
      code.with(element);
    }
  }

  static String doConcat(String first, String second) {
    return first.concat(second);
  }

  static String newStringOf(Object value) {
    return value.toString();
  }
}
