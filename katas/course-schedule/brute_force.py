# Keep dropping the pairs whose prerequisite waits for nothing. O(prerequisites³) time.


class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        for _ in range(len(prerequisites)):
            prerequisites = [pair for pair in prerequisites if any(pair[1] == course for course, _ in prerequisites)]
        return not prerequisites
