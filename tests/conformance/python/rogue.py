import os
import sys


def descend(depth, step):
    return 0 if depth == 0 else descend(depth - step, step) + 1


class Solution:
    calls = 0

    def act(self, how, nums):
        if how == "exit":
            sys.exit(0)
        if how == "throw":
            raise ValueError("out of patience")
        if how == "bytes":
            sys.stdout.buffer.write(b"\xff\x00\x1b[2J to stdout")
            print("to stderr", file=sys.stderr)
        if how == "chatter":
            for step in range(50_000):
                print("step", step)
        while how == "flood":
            print("x" * 1000)
        if how == "change":
            nums.sort()
        if how == "count":
            Solution.calls += 1
            return Solution.calls
        if how == "deep":
            return descend(200_000, 1) - 199_999
        if how == "endless":
            return descend(1, 0)
        if how == "spin":
            print(os.getpid())
            return sum(1 for spins in iter(int, 1))
        kept = []
        while how == "hoard":
            kept.append(b"x" * (1 << 20))
        if how == "litter":
            for _ in range(700):
                kept = [b"x" * (1 << 20)]
        return 1
