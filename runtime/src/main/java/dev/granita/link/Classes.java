package dev.granita.link;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.RootCallTarget;
import dev.granita.classfile.JdkImage;
import dev.granita.classfile.Kind;
import dev.granita.model.AllocationMeter;
import dev.granita.model.ConstantPool;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestLoader;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestModule;
import dev.granita.model.GuestObject;
import dev.granita.model.IdentityHashes;
import dev.granita.model.Initialization;
import dev.granita.model.InstanceClass;
import dev.granita.model.Linker;
import dev.granita.model.LockWordPolicy;
import dev.granita.model.MirrorLoader;
import dev.granita.model.PeeredObject;
import dev.granita.model.PrimitiveClass;
import dev.granita.model.Strings;
import dev.granita.model.ValueContext;
import dev.granita.sync.Monitors;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The classes of one context: the way to them from names, from objects and from host classes. */
public final class Classes implements Linker {
  private final Function<GuestMethod, RootCallTarget> translator;
  private final LoadingOptions options;
  private final LockWordPolicy lockWords;
  private final GuestLoader bootLoader;
  private final Map<Kind, PrimitiveClass> primitives = new EnumMap<>(Kind.class);
  private final LoaderConstraints constraints = new LoaderConstraints();
  private final SharedSignatures signatures = new SharedSignatures(constraints);
  private final InlineCaches inlineCaches = new InlineCaches();
  private final AllocationMeter allocationMeter = new AllocationMeter();
  private final ValueContext values;
  private final ClassDefiner definer;
  private final ClassLoading loading;
  private final Strings strings;
  private final ClassObjects classObjects;
  private final Boxes boxes;
  private final MethodHandleLinker handles;
  private final CallSiteLinker callSites;
  private final InstanceClass objectClass;
  private final IdentityHashes identityHashes = new IdentityHashes();
  private @Nullable Function<GuestClass, @Nullable GuestObject> restoredClassObjects;

  public Classes(
      JdkImage image,
      Monitors monitors,
      LockWordPolicy lockWords,
      Function<GuestMethod, RootCallTarget> translator,
      CallSiteLinker callSites) {
    this(image, LoadingOptions.none(), monitors, lockWords, translator, callSites);
  }

  public Classes(
      JdkImage image,
      LoadingOptions options,
      Monitors monitors,
      LockWordPolicy lockWords,
      Function<GuestMethod, RootCallTarget> translator,
      CallSiteLinker callSites) {
    this.options = options;
    this.values = new ValueContext(options.flattens());
    this.lockWords = lockWords;
    this.translator = translator;
    this.callSites = callSites;
    bootLoader = new GuestLoader(this, null);
    for (Kind kind : Kind.values()) {
      if (kind != Kind.REFERENCE) {
        primitives.put(kind, new PrimitiveClass(kind, bootLoader));
      }
    }
    definer = new ClassDefiner(this, image);
    loading = new ClassLoading(this, image, monitors);
    objectClass = bootClass("java/lang/Object");
    strings = new Strings(bootClass("java/lang/String"));
    classObjects = new ClassObjects(bootClass("java/lang/Class"));
    boxes = new Boxes(this);
    handles = new MethodHandleLinker(this);
  }

  @Override
  public AllocationMeter allocationMeter() {
    return allocationMeter;
  }

  @Override
  public ValueContext values() {
    return values;
  }

  public LoadingOptions options() {
    return options;
  }

  public GuestLoader bootLoader() {
    return bootLoader;
  }

  @Override
  public LockWordPolicy lockWords() {
    return lockWords;
  }

  public ClassDefiner definer() {
    return definer;
  }

  public InlineCaches inlineCaches() {
    return inlineCaches;
  }

  public ClassLoading loading() {
    return loading;
  }

  public Strings strings() {
    return strings;
  }

  public Boxes boxes() {
    return boxes;
  }

  public MethodHandleLinker handles() {
    return handles;
  }

  public SharedSignatures signatures() {
    return signatures;
  }

  LoaderConstraints constraints() {
    return constraints;
  }

  CallSiteLinker callSites() {
    return callSites;
  }

  @Override
  public InstanceClass objectClass() {
    return objectClass;
  }

  @Override
  @TruffleBoundary
  public InstanceClass bootClass(String name) {
    return Objects.requireNonNull(loading.findBoot(name), name);
  }

  public PrimitiveClass primitive(Kind kind) {
    return Objects.requireNonNull(primitives.get(kind));
  }

  /** The class of any guest object. */
  public GuestClass classOf(Object object) {
    return object instanceof GuestObject instance
        ? instance.guestClass()
        : fromHostClass(object.getClass());
  }

  @TruffleBoundary
  private GuestClass fromHostClass(Class<?> host) {
    if (host.isArray()) {
      return fromHostClass(host.getComponentType()).arrayClass();
    } else if (host == Object.class) {
      return objectClass;
    } else if (host.isPrimitive()) {
      return primitive(Kind.of(host.descriptorString().charAt(0)));
    }
    InstanceClass mirrored = MirrorLoader.guestClassOf(host);
    return mirrored != null
        ? mirrored
        : bootClass(host == Cloneable.class ? "java/lang/Cloneable" : "java/io/Serializable");
  }

  /** The class that a guest {@code java.lang.Class} stands for. */
  public GuestClass fromClassObject(GuestObject classObject) {
    return (GuestClass) Objects.requireNonNull(PeeredObject.peerOf(classObject));
  }

  /** The peer of a guest {@code ClassLoader}, or the boot loader for null. */
  public GuestLoader loaderOf(@Nullable GuestObject loader) {
    if (loader == null) {
      return bootLoader;
    }
    return PeeredObject.peerOf(loader) instanceof GuestLoader known ? known : newLoader(loader);
  }

  private GuestLoader newLoader(GuestObject loader) {
    GuestObject unnamed =
        (GuestObject) bootClass("java/lang/ClassLoader").slot("unnamedModule").getNonNull(loader);
    synchronized (this) {
      if (PeeredObject.peerOf(loader) instanceof GuestLoader raced) {
        return raced;
      }
      GuestLoader made = new GuestLoader(this, loader);
      made.unnamedModule().bind(unnamed);
      PeeredObject.setPeer(loader, made);
      return made;
    }
  }

  /** The guest's system class loader, once the JDK has booted. */
  public GuestObject systemLoader() {
    return (GuestObject) bootClass("java/lang/ClassLoader").slot("scl").getNonNull(null);
  }

  /** The peer of a guest {@code Module}. */
  public GuestModule moduleOf(GuestObject module) {
    if (PeeredObject.peerOf(module) instanceof GuestModule known) {
      return known;
    }
    return loaderOf((GuestObject) module.guestClass().slot("loader").getObject(module))
        .unnamedModule();
  }

  /** Makes a named module, with its packages (internal names), known to its loader. */
  public void defineModule(GuestModule module, GuestObject object, List<String> packages) {
    module.bind(object);
    module.loader().addModule(module, packages);
    classObjects.assignLateModules();
  }

  @Override
  public ConstantPool newConstantPool(InstanceClass type) {
    return new RuntimeConstantPool(this, type);
  }

  @Override
  public Initialization newInitialization(InstanceClass type) {
    return new ClassInitialization(type);
  }

  @Override
  public void link(InstanceClass type) {
    if (!type.origin().isTrusted()) {
      Verification.verify(type);
      ValueInitializers.check(type);
    }
    signatures.checkOverrides(type);
  }

  @Override
  public GuestObject newClassObject(GuestClass type) {
    GuestObject restored = restoredClassObjects == null ? null : restoredClassObjects.apply(type);
    return restored != null ? restored : classObjects.create(type);
  }

  /** Adds the {@code Class} objects of a snapshot, before any other is made. */
  public void restoreClassObjects(Function<GuestClass, @Nullable GuestObject> snapshot) {
    restoredClassObjects = snapshot;
  }

  public IdentityHashes identityHashes() {
    return identityHashes;
  }

  @Override
  public InstanceClass findNestHost(InstanceClass type) {
    return AccessControl.findNestHost(type);
  }

  @Override
  public RootCallTarget newCallTarget(GuestMethod method) {
    return translator.apply(method);
  }
}
