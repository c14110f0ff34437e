# Collect the codes that each number of moves reaches.


class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        def turns(code: str) -> set[str]:
            return {
                code[:i] + "90123456789012"[int(code[i]) + step] + code[i + 1 :] for i in range(4) for step in (0, 2)
            }

        closed, codes, moves = set(deadends), {"0000"}, 0
        while codes := codes - closed:
            if target in codes:
                return moves
            closed |= codes
            codes, moves = set().union(*map(turns, codes)), moves + 1
        return -1
