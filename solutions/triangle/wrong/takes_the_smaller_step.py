# expect wrong-answer: always steps to the smaller of the next two numbers.


class Solution:
    def minimumTotal(self, triangle: list[list[int]]) -> int:
        index, total = 0, triangle[0][0]
        for row in triangle[1:]:
            index += row[index + 1] < row[index]
            total += row[index]
        return total
