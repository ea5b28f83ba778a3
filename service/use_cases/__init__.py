"""What people do, a function each. It saves the action with its texts, and owns their limits.

Where one of the engine's actions is all that there is to it, the use case is `acting.act`.
"""
