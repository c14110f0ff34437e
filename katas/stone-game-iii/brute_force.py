# Play every game. It takes exponential time.


class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        def score(row: list[int]) -> int:
            return sum(row) - min(score(row[taken:]) for taken in (1, 2, 3)) if row else 0

        alice = score(stoneValue)
        bob = sum(stoneValue) - alice
        return "Tie" if alice == bob else "Alice" if alice > bob else "Bob"
