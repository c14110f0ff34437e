# Follow every path, for each query.


class Solution:
    def checkIfPrerequisite(
        self, numCourses: int, prerequisites: list[list[int]], queries: list[list[int]]
    ) -> list[bool]:
        def leads(start: int, goal: int) -> bool:
            return start == goal or any(leads(after, goal) for before, after in prerequisites if before == start)

        return [leads(start, goal) for start, goal in queries]
