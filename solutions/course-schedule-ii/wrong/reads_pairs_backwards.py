# expect wrong-answer: takes the first course of a pair for the prerequisite.


class Solution:
    def findOrder(self, numCourses: int, prerequisites: list[list[int]]) -> list[int]:
        waits_for = [0] * numCourses
        unlocks: list[list[int]] = [[] for _ in range(numCourses)]
        for earlier, course in prerequisites:
            waits_for[course] += 1
            unlocks[earlier].append(course)
        order = [course for course in range(numCourses) if waits_for[course] == 0]
        for taken in order:
            for course in unlocks[taken]:
                waits_for[course] -= 1
                if waits_for[course] == 0:
                    order.append(course)
        return order if len(order) == numCourses else []
