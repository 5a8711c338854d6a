package dev.granita.natives.trace;

import dev.granita.link.Classes;
import dev.granita.model.Allocation;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.Slot;
import dev.granita.model.Strings;
import dev.granita.thread.StackFrame;
import java.lang.classfile.Attributes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fills in the guest's {@code StackTraceElement} objects. */
public final class TraceElements {
  private final Strings strings;
  private final InstanceClass elementClass;
  private final Slot classObject;
  private final Slot loaderName;
  private final Slot moduleName;
  private final Slot moduleVersion;
  private final Slot className;
  private final Slot methodName;
  private final Slot fileName;
  private final Slot lineNumber;
  private final Slot nameOfLoader;

  public TraceElements(Classes classes) {
    strings = classes.strings();
    elementClass = classes.bootClass("java/lang/StackTraceElement");
    classObject = elementClass.slot("declaringClassObject");
    loaderName = elementClass.slot("classLoaderName");
    moduleName = elementClass.slot("moduleName");
    moduleVersion = elementClass.slot("moduleVersion");
    className = elementClass.slot("declaringClass");
    methodName = elementClass.slot("methodName");
    fileName = elementClass.slot("fileName");
    lineNumber = elementClass.slot("lineNumber");
    nameOfLoader = classes.bootClass("java/lang/ClassLoader").slot("name");
  }

  InstanceClass elementClass() {
    return elementClass;
  }

  public Object[] newArray(List<StackFrame> frames) {
    List<GuestObject> elements = new ArrayList<>(frames.size());
    for (StackFrame frame : frames) {
      GuestObject element = Allocation.newInstance(elementClass.initialize());
      fill(element, frame);
      elements.add(element);
    }
    return Allocation.arrayOf(elementClass, elements);
  }

  /** As {@link #newArray}, with the last step done too, which the JDK otherwise takes itself. */
  Object[] newTrace(List<StackFrame> frames) {
    Object[] trace = newArray(frames);
    elementClass
        .method("of", "([Ljava/lang/StackTraceElement;)[Ljava/lang/StackTraceElement;")
        .invoke((Object) trace);
    return trace;
  }

  void fill(Object element, StackFrame frame) {
    InstanceClass owner = frame.method().owner();
    GuestObject loader = owner.loader().object();
    var source = owner.model().findAttribute(Attributes.sourceFile());
    classObject.setObject(element, owner.classObject());
    loaderName.setObject(element, loader == null ? null : nameOfLoader.getObject(loader));
    setText(moduleName, element, owner.module().name());
    setText(moduleVersion, element, owner.module().version());
    setText(className, element, owner.javaName());
    setText(methodName, element, frame.method().name());
    setText(fileName, element, source.isEmpty() ? null : source.get().sourceFile().stringValue());
    lineNumber.setInt(element, frame.method().lineAt(frame.bci()));
  }

  private void setText(Slot slot, Object element, @Nullable String text) {
    slot.setObject(element, text == null ? null : strings.intern(text));
  }
}
