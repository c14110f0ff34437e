# expect wrong-answer: counts the letters that differ, without checking that the genes between are in the bank.


class Solution:
    def minMutation(self, startGene: str, endGene: str, bank: list[str]) -> int:
        return sum(a != b for a, b in zip(startGene, endGene)) if endGene in bank or startGene == endGene else -1
