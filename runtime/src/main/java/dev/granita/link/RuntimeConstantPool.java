package dev.granita.link;

import dev.granita.model.ConstantPool;
import dev.granita.model.GuestClass;
import dev.granita.model.GuestException;
import dev.granita.model.GuestField;
import dev.granita.model.GuestMember;
import dev.granita.model.GuestMethod;
import dev.granita.model.GuestObject;
import dev.granita.model.InstanceClass;
import dev.granita.model.LinkedCall;
import dev.granita.model.Slot;
import dev.granita.model.StoredClass;
import dev.granita.model.Throw;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.constantpool.ConstantDynamicEntry;
import java.lang.classfile.constantpool.ConstantPoolException;
import java.lang.classfile.constantpool.ConstantValueEntry;
import java.lang.classfile.constantpool.FieldRefEntry;
import java.lang.classfile.constantpool.InvokeDynamicEntry;
import java.lang.classfile.constantpool.LoadableConstantEntry;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.MethodHandleEntry;
import java.lang.classfile.constantpool.MethodTypeEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.classfile.constantpool.StringEntry;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Resolves the symbolic references of one class, each once: JVMS 5.4.3. */
final class RuntimeConstantPool implements ConstantPool {
  /** A resolution that threw a {@code LinkageError}. Later attempts get one like it. */
  private record Failure(GuestException error) {
    GuestException again() {
      InstanceClass type = error.throwable().guestClass();
      Slot cause = type.loader().linker().bootClass("java/lang/Throwable").slot("cause");
      return !type.loader().isBoot()
          ? error
          : Throw.of(
              type.name(),
              error.detail(),
              cause.getObject(error.throwable()) instanceof GuestObject why
                      && why != error.throwable()
                  ? why
                  : null);
    }
  }

  private static final Object NULL_CONSTANT = new Object();

  private final Classes classes;
  private final InstanceClass owner;
  private volatile @Nullable Object @Nullable [] resolved;
  private final Map<Long, Object> callSites = new ConcurrentHashMap<>(0);

  RuntimeConstantPool(Classes classes, InstanceClass owner) {
    this.classes = classes;
    this.owner = owner;
  }

  @Override
  public GuestClass classAt(int index) {
    return (GuestClass) resolve(index, ClassEntry.class);
  }

  @Override
  public GuestField fieldAt(int index) {
    return (GuestField) resolve(index, FieldRefEntry.class);
  }

  @Override
  public GuestMethod methodAt(int index) {
    return (GuestMethod) resolve(index, MemberRefEntry.class);
  }

  @Override
  public @Nullable Object constantAt(int index) {
    Object constant = resolve(index, LoadableConstantEntry.class);
    return constant instanceof GuestClass type
        ? type.classObject()
        : constant == NULL_CONSTANT ? null : constant;
  }

  @Override
  public GuestClass typeOf(String descriptor) {
    return classes.loading().loadType(owner.loader(), descriptor);
  }

  @Override
  public @Nullable InstanceClass peek(String name) {
    return isOwnName(name) ? owner : classes.loading().peek(owner.loader(), name);
  }

  /** No loader can find a hidden class, but its own class file may name it. */
  private boolean isOwnName(String name) {
    return owner.model().thisClass().name().equalsString(name);
  }

  @Override
  public LinkedCall linkInvokeDynamic(GuestMethod caller, int bci, int index) {
    return linkCallSite((long) caller.index() << 32 | bci, index);
  }

  @Override
  public LinkedCall linkPolymorphic(int index) {
    return linkCallSite(-index, index);
  }

  @Override
  public Map<Long, LinkedCall> linkedCalls() {
    Map<Long, LinkedCall> linked = new TreeMap<>();
    for (Map.Entry<Long, Object> site : callSites.entrySet()) {
      if (site.getValue() instanceof LinkedCall call) {
        linked.put(site.getKey(), call);
      }
    }
    return linked;
  }

  private LinkedCall linkCallSite(long key, int index) {
    Object outcome = callSites.get(key);
    if (outcome != null) {
      return (LinkedCall) unwrap(outcome, null);
    }
    StoredClass stored = owner.stored();
    LinkedCall restored = stored == null ? null : stored.linkedCall(key);
    if (restored != null) {
      return restored;
    }
    PoolEntry entry = owner.model().constantPool().entryByIndex(index);
    Object mine;
    try {
      mine =
          entry instanceof InvokeDynamicEntry site
              ? link(site)
              : classes.handles().linkMethod(owner, (MemberRefEntry) entry);
    } catch (GuestException e) {
      mine = failure(e);
    }
    return (LinkedCall)
        unwrap(Objects.requireNonNullElse(callSites.putIfAbsent(key, mine), mine), mine);
  }

  private LinkedCall link(InvokeDynamicEntry site) {
    LinkedCall linked = classes.callSites().link(owner, site);
    return linked != null ? linked : classes.handles().linkCallSite(owner, site);
  }

  private Object resolve(int index, Class<? extends PoolEntry> expected) {
    @Nullable Object[] table = resolved;
    Object outcome = table == null ? null : table[index];
    if (outcome != null) {
      return unwrap(outcome, null);
    }
    Object mine;
    try {
      mine = resolve(owner.model().constantPool().entryByIndex(index, expected));
    } catch (GuestException e) {
      mine = failure(e);
    } catch (ConstantPoolException e) {
      throw Throw.of(
          "java/lang/ClassFormatError", e.getMessage() + " in class file " + owner.name());
    }
    return unwrap(publish(index, mine), mine);
  }

  /** Of threads that resolve an entry at once, the first to get here decides for all. */
  private synchronized Object publish(int index, Object outcome) {
    @Nullable Object[] table = resolved;
    if (table == null) {
      resolved = table = new Object[owner.model().constantPool().size()];
    }
    Object earlier = table[index];
    if (earlier != null) {
      return earlier;
    }
    table[index] = outcome;
    return outcome;
  }

  private static Failure failure(GuestException e) {
    if (!e.is("java/lang/LinkageError")) {
      throw e;
    }
    return new Failure(e);
  }

  private static Object unwrap(Object outcome, @Nullable Object mine) {
    if (outcome instanceof Failure failure) {
      throw outcome == mine ? failure.error : failure.again();
    }
    return outcome;
  }

  private Object resolve(PoolEntry entry) {
    return switch (entry.tag()) {
      case PoolEntry.TAG_CLASS -> resolveClass(((ClassEntry) entry).asInternalName());
      case PoolEntry.TAG_FIELDREF, PoolEntry.TAG_METHODREF, PoolEntry.TAG_INTERFACE_METHODREF ->
          resolveMember((MemberRefEntry) entry);
      case PoolEntry.TAG_STRING -> classes.strings().intern(((StringEntry) entry).stringValue());
      case PoolEntry.TAG_METHOD_TYPE ->
          classes.handles().methodType(owner, ((MethodTypeEntry) entry).descriptor().stringValue());
      case PoolEntry.TAG_METHOD_HANDLE ->
          classes.handles().methodHandle(owner, (MethodHandleEntry) entry);
      case PoolEntry.TAG_DYNAMIC ->
          Objects.requireNonNullElse(
              classes.handles().dynamicConstant(owner, (ConstantDynamicEntry) entry),
              NULL_CONSTANT);
      default -> ((ConstantValueEntry) entry).constantValue();
    };
  }

  private GuestClass resolveClass(String name) {
    if (isOwnName(name)) {
      return owner;
    }
    GuestClass type = classes.loading().load(owner.loader(), name);
    AccessControl.checkClass(owner, type);
    return type;
  }

  private GuestMember resolveMember(MemberRefEntry entry) {
    GuestClass named = classAt(entry.owner().index());
    String name = entry.name().stringValue();
    String descriptor = entry.type().stringValue();
    GuestMember member;
    if (entry.tag() == PoolEntry.TAG_FIELDREF) {
      member = MemberLookup.field(named, name, descriptor);
    } else if (named.isInterface() == (entry.tag() == PoolEntry.TAG_INTERFACE_METHODREF)) {
      member = MemberLookup.method(named, name, descriptor);
    } else {
      throw MemberLookup.wrongKindOfClass(named);
    }
    AccessControl.checkMember(owner, named, member);
    classes.signatures().checkUse(owner, member);
    return member;
  }
}
