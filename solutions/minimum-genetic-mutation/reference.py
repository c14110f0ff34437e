# Breadth-first search through the genes of the bank.
from collections import deque


class Solution:
    def minMutation(self, startGene: str, endGene: str, bank: list[str]) -> int:
        mutations, queue = {startGene: 0}, deque([startGene])
        while queue:
            gene = queue.popleft()
            for other in bank:
                if other not in mutations and sum(a != b for a, b in zip(gene, other)) == 1:
                    mutations[other] = mutations[gene] + 1
                    queue.append(other)
        return mutations.get(endGene, -1)
