# Warshall's algorithm finds every course that each course leads to. Each query is then a lookup.


class Solution:
    def checkIfPrerequisite(
        self, numCourses: int, prerequisites: list[list[int]], queries: list[list[int]]
    ) -> list[bool]:
        later: list[set[int]] = [set() for _ in range(numCourses)]
        for before, after in prerequisites:
            later[before].add(after)
        for via in range(numCourses):
            for course in range(numCourses):
                if via in later[course]:
                    later[course] |= later[via]
        return [after in later[before] for before, after in queries]
