# expect runtime-error: does not look for a cycle in the columns


class Solution:
    def buildMatrix(self, k: int, rowConditions: list[list[int]], colConditions: list[list[int]]) -> list[list[int]]:
        def places(conditions: list[list[int]]) -> dict[int, int]:
            later: list[list[int]] = [[] for _ in range(k + 1)]
            waiting = [0] * (k + 1)
            for before, after in conditions:
                later[before].append(after)
                waiting[after] += 1
            order = [number for number in range(1, k + 1) if not waiting[number]]
            for number in order:
                for after in later[number]:
                    waiting[after] -= 1
                    if not waiting[after]:
                        order.append(after)
            return {number: place for place, number in enumerate(order)}

        row, column = places(rowConditions), places(colConditions)
        if len(row) < k:
            return []
        matrix = [[0] * k for _ in range(k)]
        for number in row:
            matrix[row[number]][column[number]] = number
        return matrix
