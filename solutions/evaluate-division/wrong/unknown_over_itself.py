# expect wrong-answer: answers 1 for a variable divided by itself, even if it is in no equation.


class Solution:
    def calcEquation(self, equations: list[list[str]], values: list[float], queries: list[list[str]]) -> list[float]:
        edges: dict[str, list[tuple[str, float]]] = {}
        for (a, b), value in zip(equations, values):
            edges.setdefault(a, []).append((b, value))
            edges.setdefault(b, []).append((a, 1 / value))

        def divide(start: str, goal: str) -> float:
            if start not in edges:
                return 1.0 if start == goal else -1.0
            quotient, waiting = {start: 1.0}, [start]
            while waiting:
                name = waiting.pop()
                for other, value in edges[name]:
                    if other not in quotient:
                        quotient[other] = quotient[name] * value
                        waiting.append(other)
            return quotient.get(goal, -1.0)

        return [divide(start, goal) for start, goal in queries]
