package dev.granita.link;

import dev.granita.classfile.Bytecode;
import dev.granita.classfile.ExceptionHandler;
import dev.granita.classfile.Kind;
import dev.granita.model.GuestField;
import dev.granita.model.GuestMethod;
import dev.granita.verify.MethodAnalysis;
import java.lang.classfile.Attributes;
import java.lang.classfile.Opcode;
import java.lang.classfile.attribute.CodeAttribute;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Follows {@code this} through a verified constructor, and the assignments to its class's fields
 * through that or a static initializer. To read or write a field is not to pass {@code this} on.
 * Nor is a call to a <em>helper</em>, a method of the same class that nothing can override: {@code
 * this} is followed into it.
 */
final class InitializerFlow {
  // What a word holds, as a set: the union of the first two may be either.
  private static final byte OTHER = 1;
  private static final byte THIS = 2;

  /** For each shuffle, the words that it pushes, numbered from the deepest that it pops. */
  private static final Map<Opcode, String> SHUFFLES =
      Map.of(
          Opcode.DUP, "00",
          Opcode.DUP_X1, "101",
          Opcode.DUP_X2, "2012",
          Opcode.DUP2, "0101",
          Opcode.DUP2_X1, "12012",
          Opcode.DUP2_X2, "230123",
          Opcode.SWAP, "10");

  private final GuestMethod method;
  private final Bytecode code;
  private final MethodAnalysis analysis;
  private final int stackBase;
  private final Map<Integer, State> states = new HashMap<>();
  private final Deque<Integer> pending = new ArrayDeque<>();

  // The fields that may be unassigned at some point of each kind.
  private final Map<GuestMethod, BitSet> unassignedAtHelper = new HashMap<>();
  private final BitSet unassignedAtRead = new BitSet();
  private final BitSet unassignedAtSuper = new BitSet();
  private final BitSet unassignedAtPass = new BitSet();
  private final BitSet unassignedAtReturn = new BitSet();
  private boolean mayPassThis;

  /** The locals and then the stack, up to {@code top}. */
  private static final class State {
    final byte[] words;
    final BitSet unassigned;
    int top;

    State(byte[] words, BitSet unassigned, int top) {
      this.words = words.clone();
      this.unassigned = (BitSet) unassigned.clone();
      this.top = top;
    }

    State copy() {
      return new State(words, unassigned, top);
    }

    void push(int count) {
      Arrays.fill(words, top, top + count, OTHER);
      top += count;
    }

    /** Whether this has changed. */
    boolean merge(State other) {
      State before = copy();
      unassigned.or(other.unassigned);
      for (int i = 0; i < top; i++) {
        words[i] |= other.words[i];
      }
      return !unassigned.equals(before.unassigned) || !Arrays.equals(words, before.words);
    }
  }

  static InitializerFlow of(GuestMethod initializer) {
    BitSet all = new BitSet();
    all.set(0, initializer.owner().members().fields().size());
    InitializerFlow flow = new InitializerFlow(initializer, all);
    for (Map.Entry<GuestMethod, BitSet> call : flow.unassignedAtHelper.entrySet()) {
      flow.followInto(call.getKey(), call.getValue());
    }
    return flow;
  }

  /** Adds what a helper does with {@code this}, and the helpers that it calls in turn. */
  private void followInto(GuestMethod first, BitSet unassigned) {
    Set<GuestMethod> reached = new HashSet<>(Set.of(first));
    Deque<GuestMethod> left = new ArrayDeque<>(reached);
    while (!left.isEmpty()) {
      InitializerFlow helper = new InitializerFlow(left.pop(), unassigned);
      mayPassThis |= helper.mayPassThis;
      unassignedAtPass.or(helper.unassignedAtPass);
      unassignedAtRead.or(helper.unassignedAtRead);
      for (GuestMethod next : helper.unassignedAtHelper.keySet()) {
        if (reached.add(next)) {
          left.push(next);
        }
      }
    }
  }

  private InitializerFlow(GuestMethod method, BitSet unassigned) {
    this.method = method;
    CodeAttribute attribute = method.model().findAttribute(Attributes.code()).orElseThrow();
    code = new Bytecode(attribute);
    analysis = Verification.analyzeVerified(method);
    stackBase = attribute.maxLocals();
    State entry = new State(new byte[stackBase + attribute.maxStack()], unassigned, 0);
    entry.push(stackBase);
    if (!method.isStatic()) {
      entry.words[0] = THIS;
    }
    flowTo(0, entry);
    while (!pending.isEmpty()) {
      int bci = pending.pop();
      step(bci, Objects.requireNonNull(states.get(bci)).copy());
    }
  }

  boolean mayCallSuperWithout(GuestField field) {
    return unassignedAtSuper.get(field.index());
  }

  boolean mayPassThisWithout(GuestField field) {
    return unassignedAtPass.get(field.index());
  }

  boolean mayReadUnassigned(GuestField field) {
    return unassignedAtRead.get(field.index());
  }

  boolean mayReturnWithout(GuestField field) {
    return unassignedAtReturn.get(field.index());
  }

  boolean mayPassThis() {
    return mayPassThis;
  }

  private void flowTo(int bci, State state) {
    State known = states.get(bci);
    if (known == null) {
      states.put(bci, state.copy());
    }
    if (known == null || known.merge(state)) {
      pending.push(bci);
    }
  }

  private void step(int bci, State state) {
    for (ExceptionHandler handler : method.handlers()) {
      if (handler.start() <= bci && bci < handler.end()) {
        State caught = new State(state.words, state.unassigned, stackBase);
        caught.push(1);
        flowTo(handler.target(), caught);
      }
    }
    Opcode opcode = code.opcodeAt(bci);
    switch (opcode.kind()) {
      case STACK -> shuffle(opcode, state);
      case LOAD -> move(state, code.local(bci), state.top, code.localKind(bci), 1);
      case STORE -> move(state, code.local(bci), state.top, code.localKind(bci), -1);
      case DISCONTINUED_JSR -> state.push(1);
      default -> use(bci, opcode, state);
    }
    flowOn(bci, opcode, state);
  }

  /** Loads a local if the direction is 1, and stores one if it is -1. */
  private static void move(State state, int local, int top, Kind kind, int direction) {
    int size = kind.isWide() ? 2 : 1;
    if (direction > 0) {
      System.arraycopy(state.words, local, state.words, top, size);
    } else {
      System.arraycopy(state.words, top - size, state.words, local, size);
    }
    state.top += direction * size;
  }

  private static void shuffle(Opcode opcode, State state) {
    String pushed = SHUFFLES.getOrDefault(opcode, "");
    int count = opcode == Opcode.POP2 ? 2 : pushed.chars().max().orElse('0') - '0' + 1;
    byte[] popped = Arrays.copyOfRange(state.words, state.top - count, state.top);
    state.top -= count;
    for (int i = 0; i < pushed.length(); i++) {
      state.words[state.top++] = popped[pushed.charAt(i) - '0'];
    }
  }

  private void use(int bci, Opcode opcode, State state) {
    int first = state.top - analysis.wordsPopped(bci);
    boolean constructs =
        opcode == Opcode.INVOKESPECIAL && memberAt(bci).name().equalsString("<init>");
    boolean calls = opcode == Opcode.INVOKEVIRTUAL || opcode == Opcode.INVOKESPECIAL;
    GuestMethod helper = calls && !constructs ? helper(memberAt(bci)) : null;
    boolean keepsReceiver =
        constructs
            || helper != null
            || (calls && isGetClass(memberAt(bci)))
            || opcode == Opcode.GETFIELD
            || opcode == Opcode.PUTFIELD;
    for (int i = keepsReceiver ? first + 1 : first; i < state.top; i++) {
      if ((state.words[i] & THIS) != 0) {
        mayPassThis = true;
        unassignedAtPass.or(state.unassigned);
      }
    }
    boolean isOnThis = keepsReceiver && state.words[first] == THIS;
    boolean mayBeOnThis = keepsReceiver && (state.words[first] & THIS) != 0;
    if (opcode == Opcode.PUTSTATIC || (isOnThis && opcode == Opcode.PUTFIELD)) {
      state.unassigned.andNot(ownField(memberAt(bci)));
    } else if (mayBeOnThis && opcode == Opcode.GETFIELD) {
      BitSet read = ownField(memberAt(bci));
      read.and(state.unassigned);
      unassignedAtRead.or(read);
    } else if (mayBeOnThis && helper != null) {
      unassignedAtHelper.computeIfAbsent(helper, _ -> new BitSet()).or(state.unassigned);
    } else if (isOnThis && constructs && isOwn(memberAt(bci))) {
      // The other constructor has its own check.
      state.unassigned.clear();
    } else if (isOnThis && constructs) {
      unassignedAtSuper.or(state.unassigned);
    }
    state.top = first;
    state.push(analysis.wordsPushed(bci));
  }

  /** A set of the named field, which is empty unless this class declares it. */
  private BitSet ownField(MemberRefEntry named) {
    BitSet set = new BitSet();
    GuestField field =
        method.owner().members().field(named.name().stringValue(), named.type().stringValue());
    if (field != null && isOwn(named)) {
      set.set(field.index());
    }
    return set;
  }

  private @Nullable GuestMethod helper(MemberRefEntry named) {
    GuestMethod callee =
        method.owner().members().method(named.name().stringValue(), named.type().stringValue());
    boolean isHelper =
        callee != null
            && isOwn(named)
            && !callee.isStatic()
            && (callee.isPrivate() || callee.isFinal() || method.owner().isFinal())
            && callee.model().code().isPresent();
    return isHelper ? callee : null;
  }

  private static boolean isGetClass(MemberRefEntry named) {
    return named.name().equalsString("getClass")
        && named.type().equalsString("()Ljava/lang/Class;");
  }

  private MemberRefEntry memberAt(int bci) {
    return method
        .owner()
        .model()
        .constantPool()
        .entryByIndex(code.u2(bci + 1), MemberRefEntry.class);
  }

  private boolean isOwn(MemberRefEntry member) {
    return member.owner().equals(method.owner().model().thisClass());
  }

  private void flowOn(int bci, Opcode opcode, State state) {
    switch (opcode.kind()) {
      case RETURN -> unassignedAtReturn.or(state.unassigned);
      case THROW_EXCEPTION -> {}
      case DISCONTINUED_JSR -> flowTo(code.target(bci), state);
      case DISCONTINUED_RET -> {
        for (int site : analysis.returnSites(bci)) {
          flowTo(site, state);
        }
      }
      case TABLE_SWITCH, LOOKUP_SWITCH -> {
        flowTo(code.defaultTarget(bci), state);
        for (int i = 0; i < code.caseCount(bci); i++) {
          flowTo(code.caseTarget(bci, i), state);
        }
      }
      default -> {
        if (opcode.kind() == Opcode.Kind.BRANCH) {
          flowTo(code.target(bci), state);
        }
        if (opcode != Opcode.GOTO && opcode != Opcode.GOTO_W) {
          flowTo(code.next(bci), state);
        }
      }
    }
  }
}
