# expect wrong-answer: looks only at cities with higher numbers, though a route may lead back to a lower one.


class Solution:
    def findCircleNum(self, isConnected: list[list[int]]) -> int:
        visited = set()

        def visit(city: int) -> None:
            visited.add(city)
            for other, has_road in enumerate(isConnected[city]):
                if has_road and other > city and other not in visited:
                    visit(other)

        provinces = 0
        for city in range(len(isConnected)):
            if city not in visited:
                provinces += 1
                visit(city)
        return provinces
