# In each round, go through all the pairs to see which courses are free. O(courses × prerequisites) time.


class Solution:
    def findOrder(self, numCourses: int, prerequisites: list[list[int]]) -> list[int]:
        order, left = [], set(range(numCourses))
        while free := left - {course for course, earlier in prerequisites if earlier in left}:
            order, left = order + list(free), left - free
        return [] if left else order
