package dev.granita.model;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.granita.classfile.GuestApi;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.attribute.InnerClassInfo;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A class or an interface, as one loader defined it from a class file. */
public final class InstanceClass extends GuestClass {

  private final int accessFlags;
  private final String packageName;
  private final @Nullable InstanceClass superclass;
  private final List<InstanceClass> interfaces;
  private final Set<InstanceClass> allInterfaces;
  private final Origin origin;

  private final Initialization initialization;
  private final ConstantPool constants;
  private volatile @Nullable Members members;
  private @Nullable StoredClass stored;
  private volatile @Nullable Mirror mirror;
  private volatile @Nullable InstanceClass nestHost;
  @CompilationFinal private int lockWordOffset;
  private volatile boolean isLinked;
  private boolean hasUnusableOperands;

  /** Set while the class is defined. */
  @CompilationFinal @Nullable ValueClass valueClass;

  /** See {@link IdentityHashes}. */
  @Nullable Map<GuestObject, Integer> restoredHashes;

  /**
   * What the definer of a class says about it.
   *
   * @param hiddenSuffix what makes a hidden class's name unique, or null for any other class
   * @param nestHost the nest that a hidden class joins, or null if the class file decides
   * @param classData what {@code MethodHandles.classData} gives
   * @param isTrusted whether the class is the JDK's or the VM's own, and so needs no verification
   */
  public record Origin(
      @Nullable GuestObject protectionDomain,
      @Nullable String hiddenSuffix,
      @Nullable InstanceClass nestHost,
      @Nullable Object classData,
      boolean isTrusted) {
    public static final Origin BOOT = new Origin(null, null, null, null, true);
  }

  public InstanceClass(
      String name,
      GuestLoader loader,
      ClassModel model,
      @Nullable InstanceClass superclass,
      List<InstanceClass> interfaces,
      Origin origin) {
    this(name, loader, model.flags().flagsMask(), superclass, interfaces, origin);
    members = new Members(this, model);
  }

  /** A class of a snapshot, which is of no use before {@link #restoreFrom}. */
  public InstanceClass(
      String name,
      GuestLoader loader,
      int accessFlags,
      @Nullable InstanceClass superclass,
      List<InstanceClass> interfaces,
      Origin origin) {
    super(origin.hiddenSuffix == null ? name : name + "+" + origin.hiddenSuffix, loader);
    this.accessFlags = accessFlags;
    this.packageName = packageOf(name);
    this.superclass = superclass;
    this.interfaces = interfaces;
    this.allInterfaces = collectInterfaces(superclass, interfaces);
    this.origin = origin;
    this.nestHost = origin.nestHost;

    this.initialization = loader.linker().newInitialization(this);
    this.constants = loader.linker().newConstantPool(this);
  }

  /** Whether a stack map of this linked class declares {@code top} on an operand stack. */
  public boolean hasUnusableOperands() {
    return hasUnusableOperands;
  }

  public void markUnusableOperands() {
    hasUnusableOperands = true;
  }

  /** The internal name of the package of the class that has the given internal name. */
  public static String packageOf(String className) {
    return className.substring(0, Math.max(0, className.lastIndexOf('/')));
  }

  private static Set<InstanceClass> collectInterfaces(
      @Nullable InstanceClass superclass, List<InstanceClass> direct) {
    Set<InstanceClass> inherited = superclass == null ? Set.of() : superclass.allInterfaces;
    if (direct.isEmpty()) {
      return inherited;
    }
    Set<InstanceClass> all = new LinkedHashSet<>(inherited);
    for (InstanceClass each : direct) {
      all.add(each);
      all.addAll(each.allInterfaces);
    }
    return all;
  }

  /** Takes this class's state from a snapshot, before any guest code has used it. */
  public void restoreFrom(StoredClass snapshot) {
    stored = snapshot;
  }

  public @Nullable StoredClass stored() {
    return stored;
  }

  public ClassModel model() {
    return members().model();
  }

  public MirrorLayout layout() {
    return stored != null ? stored.layout() : MirrorLayout.of(this);
  }

  public Origin origin() {
    return origin;
  }

  @Override
  public String javaName() {
    String dotted = super.javaName();
    String suffix = origin.hiddenSuffix;
    return suffix == null
        ? dotted
        : dotted.substring(0, dotted.length() - suffix.length() - 1) + "/" + suffix;
  }

  @Override
  public String descriptor() {
    return "L" + name() + ";";
  }

  public String packageName() {
    return packageName;
  }

  public boolean isInSamePackage(InstanceClass other) {
    return loader().sharesPackagesWith(other.loader()) && packageName.equals(other.packageName);
  }

  @Override
  public GuestModule module() {
    return loader().moduleOf(packageName);
  }

  /** The flags in the class file's header, which access control uses. */
  public int accessFlags() {
    return accessFlags;
  }

  @Override
  public int modifiers() {
    InnerClassInfo nested = asInnerClass();
    return (nested == null ? accessFlags : nested.flagsMask()) & ~ClassFile.ACC_SUPER & 0x7fff;
  }

  /** This class's own entry in its {@code InnerClasses} attribute, if it is a nested class. */
  public @Nullable InnerClassInfo asInnerClass() {
    var attribute = model().findAttribute(Attributes.innerClasses());
    if (attribute.isPresent()) {
      for (InnerClassInfo entry : attribute.get().classes()) {
        if (entry.innerClass().name().equalsString(model().thisClass().asInternalName())) {
          return entry;
        }
      }
    }
    return null;
  }

  @Override
  public boolean isInterface() {
    return (accessFlags & ClassFile.ACC_INTERFACE) != 0;
  }

  public boolean isAbstract() {
    return (accessFlags & (ClassFile.ACC_ABSTRACT | ClassFile.ACC_INTERFACE)) != 0;
  }

  public boolean isFinal() {
    return (accessFlags & ClassFile.ACC_FINAL) != 0;
  }

  public boolean isHidden() {
    return origin.hiddenSuffix != null;
  }

  public boolean isRecord() {
    return superclass != null
        && superclass.isBootClass("java/lang/Record")
        && model().findAttribute(Attributes.record()).isPresent();
  }

  public boolean isBootClass(String name) {
    return loader().isBoot() && name().equals(name);
  }

  /** Whether this is a class of Granita's library for programs. */
  public boolean isGuestApi() {
    return loader().isBoot() && GuestApi.contains(name());
  }

  @Override
  public @Nullable InstanceClass superclass() {
    return superclass;
  }

  @Override
  public List<InstanceClass> interfaces() {
    return interfaces;
  }

  /** The direct and indirect superinterfaces, those of superclasses included. */
  public Set<InstanceClass> allInterfaces() {
    return allInterfaces;
  }

  @Override
  @TruffleBoundary
  public boolean isSubtypeOf(GuestClass other) {
    if (other.isInterface()) {
      return this == other || allInterfaces.contains(other);
    }
    InstanceClass ancestor = this;
    while (ancestor != null && ancestor != other) {
      ancestor = ancestor.superclass;
    }
    return ancestor != null;
  }

  /** The host of this class's nest (JVMS 5.4.4). Finding it may load it. */
  public InstanceClass nestHost() {
    InstanceClass known = nestHost;
    if (known == null) {
      nestHost = known = loader().linker().findNestHost(this);
    }
    return known;
  }

  public Members members() {
    Members known = members;
    return known != null ? known : parseMembers();
  }

  @TruffleBoundary
  private Members parseMembers() {
    Members made = new Members(this, Objects.requireNonNull(stored).parse());
    synchronized (initialization) {
      Members raced = members;
      if (raced != null) {
        return raced;
      }
      members = made;
      return made;
    }
  }

  /** The slot of a field that this JDK class is known to declare. */
  public Slot slot(String fieldName) {
    return members().knownField(fieldName).slot();
  }

  /** As {@link #slot}, for a field that a superclass may be the one to declare. */
  public Slot inheritedSlot(String fieldName) {
    return members().field(fieldName) != null
        ? slot(fieldName)
        : Objects.requireNonNull(superclass, fieldName).inheritedSlot(fieldName);
  }

  /** A method that this JDK class is known to declare. */
  public GuestMethod method(String name, String descriptor) {
    return Objects.requireNonNull(members().method(name, descriptor), name);
  }

  public ConstantPool constants() {
    return constants;
  }

  public Initialization initialization() {
    return initialization;
  }

  /**
   * Links this class (JVMS 5.4), and returns it. No lock is held: threads that get here at once
   * each do the work, and reach the same verdict. A class that fails is tried again the next time.
   */
  @TruffleBoundary
  public InstanceClass link() {
    if (!isLinked && !loader().isBoot()) {
      if (superclass != null) {
        superclass.link();
      }
      for (InstanceClass each : interfaces) {
        each.link();
      }
      loader().linker().link(this);
      isLinked = true;
    }
    return this;
  }

  public boolean isLinked() {
    return isLinked;
  }

  /** Takes a cache's word that this class passed {@link #link}. */
  public void markLinked() {
    isLinked = true;
  }

  /** Initializes this class, or waits for the thread that does, and returns it. */
  public InstanceClass initialize() {
    initialization.ensure();
    return this;
  }

  @Override
  public Class<?> hostClass() {
    return mirror().type();
  }

  /** A class that is never instantiated or tested for never pays for a mirror. */
  public Mirror mirror() {
    Mirror known = mirror;
    return known != null ? known : defineMirror();
  }

  /** {@link Mirror#lockWordOffset}, one load nearer, for a class that has an instance. */
  public int lockWordOffset() {
    return lockWordOffset;
  }

  @TruffleBoundary
  private synchronized Mirror defineMirror() {
    Mirror made = mirror;
    if (made == null) {
      made = MirrorGenerator.generate(this);
      lockWordOffset = made.lockWordOffset();
      mirror = made;
    }
    return made;
  }
}
