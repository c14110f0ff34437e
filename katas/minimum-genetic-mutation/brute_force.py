# List all the genes that 0, 1, 2 and more mutations can give.


class Solution:
    def minMutation(self, startGene: str, endGene: str, bank: list[str]) -> int:
        genes = {startGene}
        for mutations in range(len(bank) + 1):
            if endGene in genes:
                return mutations
            genes = {other for other in bank for gene in genes if sum(a == b for a, b in zip(gene, other)) == 7}
        return -1
