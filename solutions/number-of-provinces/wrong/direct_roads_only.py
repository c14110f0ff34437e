# expect wrong-answer: visits a city's neighbours, but not their neighbours.


class Solution:
    def findCircleNum(self, isConnected: list[list[int]]) -> int:
        visited = set()

        def visit(city: int) -> None:
            visited.add(city)
            for other, has_road in enumerate(isConnected[city]):
                if has_road and other not in visited:
                    visited.add(other)

        provinces = 0
        for city in range(len(isConnected)):
            if city not in visited:
                provinces += 1
                visit(city)
        return provinces
