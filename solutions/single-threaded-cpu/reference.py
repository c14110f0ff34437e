# Go through the tasks by arrival, and keep those that wait in a heap by length and index.
from heapq import heappop, heappush


class Solution:
    def getOrder(self, tasks: list[list[int]]) -> list[int]:
        coming = sorted(range(len(tasks)), key=lambda index: -tasks[index][0])
        waiting: list[tuple[int, int]] = []
        order = []
        time = 0
        while coming or waiting:
            if not waiting:
                time = max(time, tasks[coming[-1]][0])
            while coming and tasks[coming[-1]][0] <= time:
                index = coming.pop()
                heappush(waiting, (tasks[index][1], index))
            length, index = heappop(waiting)
            time += length
            order.append(index)
        return order
