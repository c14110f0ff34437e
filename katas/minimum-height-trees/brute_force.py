# Measure the height from every node. O(n³) time.


class Solution:
    def findMinHeightTrees(self, n: int, edges: list[list[int]]) -> list[int]:
        def height(node: int, parent: int) -> int:
            children = (sum(edge) - node for edge in edges if node in edge and parent not in edge)
            return max((1 + height(child, node) for child in children), default=0)

        heights = [height(node, -1) for node in range(n)]
        return [node for node in range(n) if heights[node] == min(heights)]
