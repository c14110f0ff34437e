# expect wrong-answer: has the loop over the stops inside


class Solution:
    def checkIfPrerequisite(
        self, numCourses: int, prerequisites: list[list[int]], queries: list[list[int]]
    ) -> list[bool]:
        later: list[set[int]] = [set() for _ in range(numCourses)]
        for before, after in prerequisites:
            later[before].add(after)
        for course in range(numCourses):
            for via in range(numCourses):
                if via in later[course]:
                    later[course] |= later[via]
        return [after in later[before] for before, after in queries]
