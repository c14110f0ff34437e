# Kahn's topological sort: keep taking a course that waits for nothing.


class Solution:
    def findOrder(self, numCourses: int, prerequisites: list[list[int]]) -> list[int]:
        waits_for = [0] * numCourses
        unlocks: list[list[int]] = [[] for _ in range(numCourses)]
        for course, earlier in prerequisites:
            waits_for[course] += 1
            unlocks[earlier].append(course)
        order = [course for course in range(numCourses) if waits_for[course] == 0]
        # The list is also the queue: the loop reaches what is appended to it.
        for taken in order:
            for course in unlocks[taken]:
                waits_for[course] -= 1
                if waits_for[course] == 0:
                    order.append(course)
        return order if len(order) == numCourses else []
