# Kahn's topological sort: keep taking a course that waits for nothing.


class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        waits_for = [0] * numCourses
        unlocks: list[list[int]] = [[] for _ in range(numCourses)]
        for course, earlier in prerequisites:
            waits_for[course] += 1
            unlocks[earlier].append(course)
        free = [course for course in range(numCourses) if waits_for[course] == 0]
        while free:
            for course in unlocks[free.pop()]:
                waits_for[course] -= 1
                if waits_for[course] == 0:
                    free.append(course)
        return not any(waits_for)
