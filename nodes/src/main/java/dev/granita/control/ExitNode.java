package dev.granita.control;

import dev.granita.base.GuestNode;

/**
 * How a block ends. The choice of the next block is left to {@link BlockDispatchNode}: partial
 * evaluation follows a jump only if the branch is in the very method that it explodes.
 */
public abstract sealed class ExitNode extends GuestNode
    permits JumpNode, BranchNode, SwitchNode, LeaveNode {}
