# expect wrong-answer: returns the courses that can be taken, even when a cycle blocks the others.


class Solution:
    def findOrder(self, numCourses: int, prerequisites: list[list[int]]) -> list[int]:
        waits_for = [0] * numCourses
        unlocks: list[list[int]] = [[] for _ in range(numCourses)]
        for course, earlier in prerequisites:
            waits_for[course] += 1
            unlocks[earlier].append(course)
        order = [course for course in range(numCourses) if waits_for[course] == 0]
        for taken in order:
            for course in unlocks[taken]:
                waits_for[course] -= 1
                if waits_for[course] == 0:
                    order.append(course)
        return order
