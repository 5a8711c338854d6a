package dev.granita.interop;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.GenerateUncached;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.Node;
import org.jspecify.annotations.Nullable;

/** Finds a member by its name. A few names are constants. */
@GenerateUncached
@GenerateInline(false)
abstract class FindMemberNode extends Node {
  abstract @Nullable Member execute(MemberTable table, String name);

  @Specialization(
      guards = {"table == cachedTable", "cachedName.equals(name)"},
      limit = "4",
      excludeForUncached = true)
  static @Nullable Member cached(
      MemberTable table,
      String name,
      @Cached("table") MemberTable cachedTable,
      @Cached("name") String cachedName,
      @Cached("table.find(name)") @Nullable Member member) {
    return member;
  }

  @Specialization
  static @Nullable Member any(MemberTable table, String name) {
    return table.find(name);
  }
}
