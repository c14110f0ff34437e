# Search all the tasks that are left for each choice.


class Solution:
    def getOrder(self, tasks: list[list[int]]) -> list[int]:
        left = list(range(len(tasks)))
        order = []
        time = 0
        while left:
            _, _, chosen = min((max(time, tasks[index][0]), tasks[index][1], index) for index in left)
            time = max(time, tasks[chosen][0]) + tasks[chosen][1]
            left.remove(chosen)
            order.append(chosen)
        return order
